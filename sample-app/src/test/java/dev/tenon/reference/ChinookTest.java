package dev.tenon.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.io.Json;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The music shop of lerocha/chinook-database. */
class ChinookTest {
  @Schema
  record Invoice(int invoiceId, BigDecimal total) {}

  @Schema
  record InvoiceLine(int invoiceId, int trackId, BigDecimal unitPrice, int quantity) {}

  @Schema
  record Artist(int artistId, String name) {}

  @Schema
  record Album(int albumId, int artistId) {}

  @Schema
  record PlaylistTrack(int playlistId, int trackId) {}

  record Line(int trackId, BigDecimal unitPrice, int quantity) {}

  record Bill(int invoiceId, BigDecimal total, BigDecimal sumOfLines, List<Line> lines) {}

  record Takings(long invoices, long lines, BigDecimal total) {}

  @Transforms
  interface Shop {
    @Steps(
        """
        let grouped = { from invoiceLines; group by invoiceId as lines }
        join grouped on invoiceId
        add sumOfLines = sum(lines.unitPrice * lines.quantity)
        """)
    Rows<Bill> bills(Rows<Invoice> invoices, Rows<InvoiceLine> invoiceLines);

    @Steps("aggregate { invoices = count(), lines = sum(size(lines)), total = sum(sumOfLines) }")
    Rows<Takings> takings(Rows<Bill> bills);

    @Steps("left join albums on artistId; filter albumId == null")
    Rows<Artist> withoutAlbum(Rows<Artist> artists, Rows<Album> albums);

    @Steps("unique by playlistId, trackId")
    Rows<PlaylistTrack> keyed(Rows<PlaylistTrack> tracks);
  }

  private final Shop shop = new ChinookTest_ShopImpl();

  @Test
  void nestsLinesUnderInvoicesWhoseTotalsAgree() {
    List<Bill> bills = bills().toList();

    BigDecimal price = new BigDecimal("0.99");
    assertThat(bills.get(0).lines()).containsExactly(new Line(2, price, 1), new Line(4, price, 1));
    assertThat(bills)
        .hasSize(412)
        .allSatisfy(bill -> assertThat(bill.sumOfLines()).isEqualByComparingTo(bill.total()));
  }

  @Test
  void sumsTheTakingsExactly() {
    assertThat(shop.takings(bills()).toList())
        .containsExactly(new Takings(412, 2_240, new BigDecimal("2328.60")));
  }

  @Test
  void findsArtistsWithoutAnAlbum() {
    Rows<Artist> artists = table(ChinookTest_ArtistSchema.INSTANCE);
    Rows<Album> albums = table(ChinookTest_AlbumSchema.INSTANCE);

    assertThat(shop.withoutAlbum(artists, albums).toList()).hasSize(71);
  }

  @Test
  void findsNoRepeatOfAKeyOfTwoColumns() {
    assertThat(shop.keyed(table(ChinookTest_PlaylistTrackSchema.INSTANCE)).toList()).hasSize(8_715);
  }

  private Rows<Bill> bills() {
    return shop.bills(
        table(ChinookTest_InvoiceSchema.INSTANCE), table(ChinookTest_InvoiceLineSchema.INSTANCE));
  }

  private static <T> Rows<T> table(RecordSchema<T> schema) {
    return Json.array(schema)
        .at("/" + schema.name())
        .read(ReferenceData.file("chinook", "ChinookData.json"));
  }
}
