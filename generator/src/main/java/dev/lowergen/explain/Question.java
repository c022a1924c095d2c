package dev.lowergen.explain;

import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.SettingValue;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import java.util.List;
import java.util.stream.Stream;

/** What {@code explain} is asked about. */
public sealed interface Question {
  /** A cell of an action table, or where it would be if the type had cells. */
  record AboutAction(Row row, EVT type) implements Question {}

  /** One key of a setting. */
  record AboutSetting(SettingValue value) implements Question {}

  /**
   * Reads a cell's name as messages or dumps spell it, in either case.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  static Question parse(List<String> words, Tables tables) {
    return new QuestionReader(words, tables).read();
  }

  /** A question about each table, for the command's help. */
  static List<String> examples() {
    return Stream.concat(
            ActionTables.ALL.stream().map(ActionTable::example),
            Settings.ALL.stream().map(Setting::example))
        .toList();
  }
}
