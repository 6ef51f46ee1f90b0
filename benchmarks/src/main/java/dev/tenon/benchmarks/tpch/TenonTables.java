package dev.tenon.benchmarks.tpch;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.benchmarks.tpch.Tpch.Customer;
import dev.tenon.benchmarks.tpch.Tpch.LineItem;
import dev.tenon.benchmarks.tpch.Tpch.Nation;
import dev.tenon.benchmarks.tpch.Tpch.Order;
import dev.tenon.benchmarks.tpch.Tpch.Part;
import dev.tenon.benchmarks.tpch.Tpch.PartSupp;
import dev.tenon.benchmarks.tpch.Tpch.Region;
import dev.tenon.benchmarks.tpch.Tpch.Supplier;
import dev.tenon.io.Csv;
import dev.tenon.parquet.Parquet;
import java.nio.file.Path;

/** The tables in one format, as Tenon reads them. */
public final class TenonTables {
  private static final Queries QUERIES = new QueriesImpl();

  private final Rows<LineItem> lines;
  private final Rows<Order> orders;
  private final Rows<Customer> customers;
  private final Rows<Part> parts;
  private final Rows<PartSupp> offers;
  private final Rows<Supplier> suppliers;
  private final Rows<Nation> nations;
  private final Rows<Region> regions;

  public TenonTables(TpchFiles files, TpchFiles.Format format) {
    lines = read(Tpch_LineItemSchema.INSTANCE, files.of("lineitem", format), format);
    orders = read(Tpch_OrderSchema.INSTANCE, files.of("orders", format), format);
    customers = read(Tpch_CustomerSchema.INSTANCE, files.of("customer", format), format);
    parts = read(Tpch_PartSchema.INSTANCE, files.of("part", format), format);
    offers = read(Tpch_PartSuppSchema.INSTANCE, files.of("partsupp", format), format);
    suppliers = read(Tpch_SupplierSchema.INSTANCE, files.of("supplier", format), format);
    nations = read(Tpch_NationSchema.INSTANCE, files.of("nation", format), format);
    regions = read(Tpch_RegionSchema.INSTANCE, files.of("region", format), format);
  }

  private static <T> Rows<T> read(RecordSchema<T> schema, Path file, TpchFiles.Format format) {
    return format == TpchFiles.Format.CSV
        ? Csv.of(schema).read(file)
        : Parquet.of(schema).read(file);
  }

  public Rows<? extends Record> query(int number) {
    return switch (number) {
      case 1 -> QUERIES.q1(lines);
      case 2 -> QUERIES.q2(offers, parts, suppliers, nations, regions);
      case 3 -> QUERIES.q3(lines, orders, customers);
      case 4 -> QUERIES.q4(orders, lines);
      case 5 -> QUERIES.q5(lines, orders, customers, suppliers, nations, regions);
      case 6 -> QUERIES.q6(lines);
      case 7 -> QUERIES.q7(lines, orders, customers, suppliers, nations);
      case 8 -> QUERIES.q8(lines, parts, orders, customers, suppliers, nations, regions);
      case 9 -> QUERIES.q9(lines, parts, offers, orders, suppliers, nations);
      case 10 -> QUERIES.q10(lines, orders, customers, nations);
      case 11 -> QUERIES.q11(offers, suppliers, nations);
      case 12 -> QUERIES.q12(lines, orders);
      case 13 -> QUERIES.q13(customers, orders);
      case 14 -> QUERIES.q14(lines, parts);
      case 15 -> QUERIES.q15(lines, suppliers);
      case 16 -> QUERIES.q16(offers, parts, suppliers);
      case 17 -> QUERIES.q17(lines, parts);
      case 18 -> QUERIES.q18(orders, lines, customers);
      case 19 -> QUERIES.q19(lines, parts);
      case 20 -> QUERIES.q20(suppliers, nations, offers, parts, lines);
      case 21 -> QUERIES.q21(lines, orders, suppliers, nations);
      case 22 -> QUERIES.q22(customers, orders);
      default -> throw new IllegalArgumentException("there is no query " + number);
    };
  }
}
