package dev.lowergen.cli;

import dev.lowergen.lsp.SpecServer;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "lsp", description = "Serves an editor on standard input and output.")
final class LspCommand extends BaseCommand {
  @Option(
      names = "--stdio",
      hidden = true,
      description = "Editors pass this, and it is the default.")
  boolean usesStandardStreams;

  @Override
  boolean run() {
    // A wrong option is for whoever set up the editor, and would spoil every answer.
    cppInputs();
    return !diagnostics.hasErrors()
        && SpecServer.serve(
            System.in,
            new FileOutputStream(FileDescriptor.out),
            new SpecServer.Options(
                definitions, messages -> cppOptions.inputs(definitions, messages)));
  }
}
