package shop;

import dev.tenon.annotations.Transforms;
import java.io.File;
import java.util.Optional;

class Main {
  record Draft(String name, Optional<String> note, int cents) {}

  @Transforms
  interface Drafts {
    Item item(Draft draft);
  }

  public static void main(String[] arguments) {
    System.out.println(new Main_DraftsImpl().item(new Draft("tea", Optional.empty(), 250)));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      System.out.println(new File(entry).getName());
    }
  }
}
