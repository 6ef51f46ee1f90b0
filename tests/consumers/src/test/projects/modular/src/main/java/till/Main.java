package till;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.io.Csv;
import dev.tenon.io.Json;
import java.nio.file.Path;
import shop.Item;
import shop.ItemSchema;

class Main {
  public static void main(String[] arguments) {
    System.out.println(Main.class.getModule() + ", " + Rows.class.getModule());
    Rows<Item> items = Csv.of(ItemSchema.INSTANCE).read(Path.of("items.csv"));
    // One byte, so that the rows also go through their codecs.
    Engine.local()
        .memory(1)
        .run(new ReceiptsImpl().lines(items), Json.lines(LineSchema.INSTANCE).write(System.out))
        .writePage(Path.of("target/run.html"));
  }
}
