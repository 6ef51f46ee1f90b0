package dev.tenon.lsp;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A plain folder with some records, in which each test writes a descriptor. */
abstract class InShop {
  static final String SALES = "shop/Sales.java";
  static final String ORDER = "shop/Order.java";
  static final String IMPORTS =
      """
      package shop;

      import dev.tenon.Rows;
      import dev.tenon.annotations.*;

      """;

  @TempDir Path folder;
  Editor editor;

  @BeforeEach
  void start() {
    write(
        ORDER,
        """
        package shop;

        import java.math.BigDecimal;
        import java.util.List;

        /**
         * An order.
         *
         * @param price for one unit
         */
        public record Order(
            int id,
            String name,
            BigDecimal price,
            Status status,
            Address address,
            List<Line> lines) {}
        """);
    // Several types in one file, under a name that is none of theirs.
    write(
        "shop/Model.java",
        """
        package shop;

        enum Status { OPEN, PAID }
        record Address(String city, String zip) {}
        record Line(String sku, int count) {}
        record Customer(int id, String name, String mail) {}
        record Label(int id, String title) {}
        """);
    editor = new Editor(folder);
  }

  @AfterEach
  void stop() {
    editor.close();
  }

  void write(String name, String text) {
    Editor.write(folder, name, text);
  }

  static String descriptor(String members) {
    return IMPORTS + "@Transforms\ninterface Sales {\n" + members.indent(2) + "}\n";
  }

  /** Types steps, parted by semicolons, as the lines of a text block. */
  Editor steps(String marked) {
    return editor.type(
        SALES,
        descriptor(
            """
            static String shout(String text) { return text; }

            @Steps("rename name -> title")
            Label label(Order order);

            @DeriveResult
            @Steps(\"""
            %s
                \""")
            Rows<Result> run(Rows<Order> orders, Rows<Customer> customers, int year);
            """
                .formatted(marked.replace("; ", "\n").indent(4).stripTrailing())));
  }
}
