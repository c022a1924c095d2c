package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * One of the graphs that a {@link Verifier} builds, before it is lowered.
 *
 * @param opcode the one that is tested
 * @param type the type that it is tested on
 * @param name the operation and its types
 * @param graph its results are all that counts, with its stores and its branch
 * @param isVariation whether it is other than the usual form of the operation, so that the name is
 *     not enough to know it by
 * @param movesBits whether a NaN must come through with its payload
 * @param innerFloats the operands that float arithmetic gives. Inputs that make one a NaN do not
 *     count, since its payload is open
 * @param suspect the arguments on which the verifier found it wrong, if it did
 */
public record Subject(
    ISD opcode,
    EVT type,
    String name,
    SelectionDAG graph,
    boolean isVariation,
    boolean movesBits,
    List<SDValue> innerFloats,
    Optional<List<BigInteger>> suspect) {}
