package dev.tenon.parquet.internal;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.lzo.LzoHadoopStreams;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.brotli.dec.BrotliInputStream;
import org.xerial.snappy.Snappy;

/** Calls each codec's own library. Parquet's wrappers of them need Hadoop. */
final class Compression {
  static final BytesInputCompressor SNAPPY =
      new BytesInputCompressor() {
        @Override
        public BytesInput compress(BytesInput page) throws IOException {
          return BytesInput.from(Snappy.compress(page.toInputStream().readAllBytes()));
        }

        @Override
        public CompressionCodecName getCodecName() {
          return CompressionCodecName.SNAPPY;
        }

        @Override
        public void release() {}
      };

  private Compression() {}

  /** Fills one buffer from all of another. Both are in the heap, or neither is. */
  static void unpack(CompressionCodecName codec, ByteBuffer packed, ByteBuffer into)
      throws IOException {
    int wanted = into.limit();
    long unpacked =
        switch (codec) {
          case SNAPPY -> snappy(packed, into);
          case ZSTD -> zstd(packed, into);
          case LZ4_RAW -> rawLz4(packed, into);
          case GZIP -> read(new GZIPInputStream(ByteBufferInputStream.wrap(packed)), into);
          case BROTLI -> read(new BrotliInputStream(ByteBufferInputStream.wrap(packed)), into);
          case LZ4 ->
              hasHadoopFrame(packed, wanted)
                  ? read(
                      new Lz4HadoopStreams().createInputStream(ByteBufferInputStream.wrap(packed)),
                      into)
                  : rawLz4(packed, into);
          case LZO ->
              read(
                  new LzoHadoopStreams().createInputStream(ByteBufferInputStream.wrap(packed)),
                  into);
          default ->
              throw new IOException(
                  "Tenon does not unpack " + codec + "; write the file with Snappy or Zstandard");
        };
    if (unpacked != wanted) {
      throw new IOException("a page does not unpack to its stated size");
    }
  }

  /** It asks for the length first, as the native code would write past the buffer. */
  @SuppressWarnings("ByteBufferBackingArray") // They have one, and the offsets are added.
  private static int snappy(ByteBuffer packed, ByteBuffer into) throws IOException {
    if (packed.isDirect()) {
      return Snappy.uncompressedLength(packed) == into.limit()
          ? Snappy.uncompress(packed, into)
          : -1;
    }
    return Snappy.uncompressedLength(packed.array(), packed.arrayOffset(), packed.limit())
            == into.limit()
        ? Snappy.uncompress(
            packed.array(), packed.arrayOffset(), packed.limit(), into.array(), into.arrayOffset())
        : -1;
  }

  @SuppressWarnings("ByteBufferBackingArray") // They have one, and the offsets are added.
  private static long zstd(ByteBuffer packed, ByteBuffer into) {
    return packed.isDirect()
        ? Zstd.decompress(into, packed)
        : Zstd.decompressByteArray(
            into.array(),
            into.arrayOffset(),
            into.limit(),
            packed.array(),
            packed.arrayOffset(),
            packed.limit());
  }

  private static int rawLz4(ByteBuffer packed, ByteBuffer into) {
    new Lz4Decompressor().decompress(packed, into);
    return into.position();
  }

  /** Under the name LZ4, Java's writers put two lengths first, and Arrow's older ones did not. */
  private static boolean hasHadoopFrame(ByteBuffer packed, int unpacked) {
    ByteBuffer lengths = packed.duplicate().order(ByteOrder.BIG_ENDIAN);
    return packed.limit() >= Long.BYTES
        && Integer.compareUnsigned(lengths.getInt(), unpacked) <= 0
        && Integer.compareUnsigned(lengths.getInt(), packed.limit()) <= 0;
  }

  private static int read(InputStream in, ByteBuffer into) throws IOException {
    try (in) {
      return PageBuffer.fill(into, in);
    }
  }
}
