package dev.tenon.parquet.internal;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.util.Objects;
import java.util.zip.CRC32;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.RequiresPreviousReader;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.jspecify.annotations.Nullable;

/** The pages of one column in one row group, each read and unpacked when it is wanted. */
final class Pages {
  private static final int HEADER_BUFFER_BYTES = 1 << 11;

  private final ColumnChunkMetaData chunk;
  private final long fileSize;
  private final InputStream in;
  private final PageBuffer packed;
  private @Nullable PageHeader peeked;

  /** A page, unpacked. */
  record Page(PageHeader header, ByteBuffer bytes) {
    int length() {
      return bytes.limit();
    }

    ByteBuffer part(int from, int to) {
      return bytes.slice(from, to - from).order(ByteOrder.LITTLE_ENDIAN);
    }
  }

  /** The buffer for packed bytes may be shared by all the columns of one thread. */
  Pages(SeekableByteChannel file, ColumnChunkMetaData chunk, PageBuffer packed) throws IOException {
    this.chunk = chunk;
    this.packed = packed;
    fileSize = file.size();
    in = new BufferedInputStream(new FileBytes(file, chunk.getStartingPos()), HEADER_BUFFER_BYTES);
  }

  static Encoding encoding(org.apache.parquet.format.Encoding stored) {
    return Encoding.valueOf(stored.name());
  }

  static EOFException tooFewValues() {
    return new EOFException("a page has fewer values than it says");
  }

  /** Eight bytes of a little-endian buffer, with zeros for any that lie past its end. */
  static long wordAt(ByteBuffer bytes, int index) {
    if (index <= bytes.limit() - Long.BYTES) {
      return bytes.getLong(index);
    }
    long word = 0;
    for (int i = bytes.limit() - 1; i >= index; i--) {
      word = word << Byte.SIZE | (bytes.get(i) & 0xFF);
    }
    return word;
  }

  /** Null if it has none. This comes before any other page. */
  @Nullable DictionaryPage dictionary() throws IOException {
    if (peek().getType() != PageType.DICTIONARY_PAGE) {
      return null;
    }
    Page page = take(new PageBuffer());
    return new DictionaryPage(
        BytesInput.from(page.bytes),
        page.header.getDictionary_page_header().getNum_values(),
        encoding(page.header.getDictionary_page_header().getEncoding()));
  }

  /**
   * The next page that has values, of either version. pyarrow writes some that have none.
   *
   * @param previous the decoder of the page before, which may keep a value in that page's buffer
   */
  Page next(PageBuffer into, @Nullable ValuesReader previous) throws IOException {
    while (!hasValues(peek())) {
      in.skipNBytes(peek().getCompressed_page_size());
      peeked = null;
    }
    return take(previous instanceof RequiresPreviousReader ? new PageBuffer() : into);
  }

  private static boolean hasValues(PageHeader header) {
    return header.getType() == PageType.DATA_PAGE
        ? header.getData_page_header().getNum_values() != 0
        : header.getType() == PageType.DATA_PAGE_V2
            && header.getData_page_header_v2().getNum_values() != 0;
  }

  private PageHeader peek() throws IOException {
    PageHeader header = peeked == null ? readHeader() : peeked;
    if (header.getCompressed_page_size() < 0
        || header.getCompressed_page_size() > fileSize
        || header.getUncompressed_page_size() < 0) {
      throw damaged("has an impossible size");
    }
    peeked = header;
    return header;
  }

  private Page take(PageBuffer into) throws IOException {
    PageHeader header = peek();
    peeked = null;
    DataPageHeaderV2 second = header.getData_page_header_v2();
    int stored = header.getCompressed_page_size();
    int length = header.getUncompressed_page_size();
    // The second version leaves the levels unpacked, and has no more than those if all values are
    // null.
    int levels =
        second == null
            ? 0
            : second.getRepetition_levels_byte_length() + second.getDefinition_levels_byte_length();
    boolean isPacked =
        chunk.getCodec() != CompressionCodecName.UNCOMPRESSED
            && (second == null || second.isIs_compressed());
    if (levels < 0 || levels > Math.min(stored, length) || (!isPacked && stored != length)) {
      throw damaged("has an impossible size");
    }
    boolean huge = PageBuffer.isHuge(Math.max(stored, length));
    ByteBuffer read = (isPacked ? packed : into).of(stored, huge);
    if (PageBuffer.fill(read, in) < stored) {
      throw new EOFException("the file ends within the column " + chunk.getPath().toDotString());
    }
    if (header.isSetCrc() && header.getCrc() != checksum(read)) {
      throw damaged("does not match its checksum");
    }
    if (!isPacked) {
      return new Page(header, read);
    }
    ByteBuffer bytes = into.of(length, huge).put(0, read, 0, levels);
    if (length > levels) {
      unpack(read.slice(levels, stored - levels), bytes.slice(levels, length - levels));
    }
    return new Page(header, bytes);
  }

  private void unpack(ByteBuffer from, ByteBuffer into) throws IOException {
    try {
      Compression.unpack(chunk.getCodec(), from, into);
    } catch (IOException | RuntimeException e) {
      throw undecodable(e);
    }
  }

  private PageHeader readHeader() throws IOException {
    try {
      return Util.readPageHeader(in);
    } catch (IOException e) {
      throw failure("has a header that cannot be read", e);
    }
  }

  private static int checksum(ByteBuffer bytes) {
    CRC32 sum = new CRC32();
    sum.update(bytes.duplicate());
    return (int) sum.getValue();
  }

  long valueCount() {
    return chunk.getValueCount();
  }

  IOException damaged(String fault) {
    return new IOException("a page of the column " + chunk.getPath().toDotString() + " " + fault);
  }

  IOException undecodable(Exception cause) {
    return failure("is damaged", cause);
  }

  private IOException failure(String fault, Exception cause) {
    IOException failure =
        damaged(fault + ": " + Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
    failure.initCause(cause);
    return failure;
  }
}
