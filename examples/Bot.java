// A Regatta bot: it reads a match on each line, and prints a move. This one plays at random.
// Java has no JSON reader of its own, so patterns pick out the few fields that it needs.
import java.util.*;
import java.util.regex.*;

public class Bot {
  static String choose(String match) {
    if (field(match, "game").equals("kayles")) {
      String row = field(match, "row");
      List<String> standing = new ArrayList<>();
      for (int pin = 0; pin < row.length(); pin++) if (row.charAt(pin) == '!') standing.add("" + pin);
      return "{\"knock\": " + sample(standing, 1) + "}";
    }
    if (field(match, "phase").equals("placing")) return "{\"place\": \"random\"}";

    // The shots at the other seat's board, such as {"cell":"B7","result":"hit"}. One that sinks a
    // ship may list all of the wreck's cells.
    String board = match.split("\"shots\":\\[")[2 - number(match, "you")];
    String shots = board.startsWith("]") ? "" : board.substring(0, board.indexOf("}]"));
    List<String> untried = new ArrayList<>();
    int rows = number(match, "rows"), columns = number(match, "columns");
    for (char column = 'A'; column < 'A' + columns; column++) {
      for (int row = 1; row <= rows; row++) {
        String cell = "\"" + column + row + "\"";
        if (!shots.contains(cell)) untried.add(cell);
      }
    }
    return "{\"fire\": " + sample(untried, number(match, "volley")) + "}";
  }

  static List<String> sample(List<String> items, int count) {
    Collections.shuffle(items);
    return items.subList(0, count);
  }

  /** The first number or text of this name. */
  static String field(String match, String name) {
    Matcher found = Pattern.compile("\"" + name + "\":\"?([^\",}]*)").matcher(match);
    return found.find() ? found.group(1) : "";
  }

  static int number(String match, String name) {
    return Integer.parseInt(field(match, name));
  }

  // Standard output is for moves alone: debug with System.err.
  public static void main(String[] args) {
    for (Scanner input = new Scanner(System.in, "UTF-8"); input.hasNextLine(); ) {
      String match = input.nextLine();
      if (!field(match, "state").equals("over")) System.out.println(choose(match));
    }
  }
}
