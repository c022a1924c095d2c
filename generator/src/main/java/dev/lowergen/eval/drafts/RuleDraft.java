package dev.lowergen.eval.drafts;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.RewriteRule;
import java.util.List;

/** A {@link RewriteRule} before its types are known. */
public record RuleDraft(
    RewriteRule.Kind kind,
    RewriteRule.Origin origin,
    Draft source,
    List<Draft> results,
    Formula condition,
    int priority) {}
