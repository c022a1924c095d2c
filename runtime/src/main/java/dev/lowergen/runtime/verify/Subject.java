package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * A test graph that a {@link Verifier} built, before it is lowered. The prover takes these from
 * {@link Verifier#subjects}.
 *
 * @param opcode the operation under test
 * @param type the type that it is tested on
 * @param name the operation and its types, for messages
 * @param graph the graph, whose results, stores and branch a lowering must keep
 * @param isVariation whether it differs from the plain operation on arguments, so that its name
 *     does not identify it
 * @param movesBits whether a NaN must keep its payload
 * @param innerFloats the operands that are results of float arithmetic. Inputs that make one a NaN
 *     do not count, since its payload is unspecified
 * @param suspect the arguments on which the verifier found the lowering wrong, if it did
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
