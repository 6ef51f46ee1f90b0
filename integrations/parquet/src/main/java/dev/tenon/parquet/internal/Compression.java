package dev.tenon.parquet.internal;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.lzo.LzoHadoopStreams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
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

  /** Unpacks the bytes of one array between two indexes, to fill another from the first index up to a third. */
  static void unpack(CompressionCodecName codec, byte[] packed, int from, int packedEnd, byte[] into, int end) throws IOException {
    int length = packedEnd - from;
    int wanted = end - from;
    InputStream stream = new ByteArrayInputStream(packed, from, length);
    long unpacked =
        switch (codec) {
          // Snappy's native code would write past the array.
          case SNAPPY -> Snappy.uncompressedLength(packed, from, length) == wanted ? Snappy.uncompress(packed, from, length, into, from) : -1;
          case ZSTD -> Zstd.decompressByteArray(into, from, wanted, packed, from, length);
          case LZ4_RAW -> new Lz4Decompressor().decompress(packed, from, length, into, from, wanted);
          case GZIP -> read(new GZIPInputStream(stream), into, from, wanted);
          case LZ4 -> read(new Lz4HadoopStreams().createInputStream(stream), into, from, wanted);
          case LZO -> read(new LzoHadoopStreams().createInputStream(stream), into, from, wanted);
          default -> throw new IOException("Tenon does not unpack " + codec + "; write the file with Snappy or Zstandard");
        };
    if (unpacked != wanted) {
      throw new IOException("a page does not unpack to its stated size");
    }
  }

  private static int read(InputStream in, byte[] into, int offset, int length) throws IOException {
    try (in) {
      return in.readNBytes(into, offset, length);
    }
  }
}
