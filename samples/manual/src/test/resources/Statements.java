import dev.lowergen.runtime.*;
import dev.lowergen.runtime.combine.*;
import dev.lowergen.runtime.dag.*;
import dev.lowergen.runtime.function.*;
import dev.lowergen.runtime.interpret.*;
import dev.lowergen.runtime.legalize.*;
import dev.lowergen.runtime.text.*;
import dev.lowergen.runtime.verify.*;
import dev.lowergen.samples.toy.*;
import java.util.*;

/** Surrounds a page's Java with the names that it may use: the quick start's, and a handler's. */
class Statements {
  final SelectionDAG dag = new SelectionDAG();
  final SelectionDAG graph = dag;
  final SDValue argument = dag.getArgument(0, MVT.i32);
  final SDNode node = dag.getNode(ISD.ROTL, MVT.i32, argument, argument).node();

  ToySubtarget tables() {
    return Toy1Tables.INSTANCE;
  }

  Object run() throws Exception {
    dag.setRoot(List.of(node.getValue(0)));
    if (true) { // So that they may end with a return.
      // STATEMENTS
    }
    return null;
  }

  public static void main(String[] arguments) throws Exception {
    new Statements().run();
  }
}
