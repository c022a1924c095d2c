package dev.lowergen.emit.cpp.code;

import java.util.List;

/**
 * A method of the backend's subclass of {@code TargetLowering}.
 *
 * @param signature its name and parameters
 * @param overrides whether it is one of LLVM's hooks, which are all const
 */
public record CppMethod(String result, String signature, boolean overrides, List<CppCode> body) {
  /** A longer type gets a line of its own. */
  private static final int LONGEST_RESULT = 20;

  public String name() {
    return signature.substring(0, signature.indexOf('('));
  }

  public CppCode declaration() {
    return CppCode.of("%s %s%s;".formatted(result, signature, overrides ? " const override" : ""));
  }

  public List<CppCode> definition(String owner) {
    String head = owner + "::" + signature + (overrides ? " const" : "");
    return result.length() <= LONGEST_RESULT
        ? List.of(new CppCode.Braced(result + " " + head, body, ""))
        : List.of(CppCode.of(result), new CppCode.Braced(head, body, ""));
  }
}
