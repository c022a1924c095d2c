package dev.lowergen.runtime.legalize.targetinfo;

import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.function.convention.CallingConvention;
import dev.lowergen.runtime.libcall.Routine;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How a target makes calls. A program makes the same few again and again, so this remembers them.
 */
public final class TargetCalls {
  private final TargetLoweringBase tables;
  private final Map<RTLIB, Attribute.Call> routines = new ConcurrentHashMap<>();
  private final Map<FunctionType, FunctionType> placed = new ConcurrentHashMap<>();

  TargetCalls(TargetLoweringBase tables) {
    this.tables = tables;
  }

  /** The name and the signature of a routine that the target has. */
  public Attribute.Call callOf(Routine routine) {
    return routines.computeIfAbsent(
        routine.call(),
        call ->
            new Attribute.Call(
                call,
                tables.getLibcallName(call).orElseThrow(),
                Optional.of(routine.signatureOn(tables))));
  }

  /** The type of a call, with a place for each value. */
  public FunctionType place(FunctionType type) {
    return placed.computeIfAbsent(type, new CallingConvention(tables)::placeCall);
  }
}
