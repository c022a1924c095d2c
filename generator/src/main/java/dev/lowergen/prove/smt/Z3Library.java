package dev.lowergen.prove.smt;

import com.microsoft.z3.Context;
import com.microsoft.z3.Native;
import com.microsoft.z3.Z3Exception;
import java.time.Duration;

/** Z3 in this process. Only this class needs the optional dependency. */
final class Z3Library extends Solver {
  private Z3Library() {}

  static Solver create() {
    return new Z3Library();
  }

  @Override
  protected String reply(String problem, String modelRequest, Duration limit) {
    try (Context context = new Context()) {
      String answer =
          Native.evalSmtlib2String(
              context.nCtx(), "(set-option :timeout " + limit.toMillis() + ")\n" + problem);
      return answer.startsWith("sat") && !modelRequest.isEmpty()
          ? answer + Native.evalSmtlib2String(context.nCtx(), modelRequest)
          : answer;
    } catch (Z3Exception e) {
      return String.valueOf(e.getMessage());
    }
  }
}
