not a spec
