package dev.lowergen.samples.benchmarks;

import java.util.List;

/** One kind of work, done by lowergen and by a baseline. */
interface Comparison {
  List<Result> run(Bench bench) throws Exception;
}
