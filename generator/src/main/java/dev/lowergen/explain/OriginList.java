package dev.lowergen.explain;

import java.util.List;

/**
 * The runs of rules that wrote a cell, in order.
 *
 * @param isCut whether there were earlier ones too, more than anyone would read
 */
public record OriginList(List<Origin> list, boolean isCut) {}
