// Lucene from raw text to a saved index, on every core: characters and pairs, counts but no positions, stored text.
// Arguments: a file of JSON Lines, which may be gzipped, and a folder. Prints the seconds and the bytes as JSON.
import com.fasterxml.jackson.core.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.zip.GZIPInputStream;
import org.apache.lucene.analysis.*;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.cjk.CJKBigramFilter;
import org.apache.lucene.document.*;
import org.apache.lucene.index.*;
import org.apache.lucene.store.*;

public class LuceneRaw {
  static final JsonFactory JSON = new JsonFactory();
  static final FieldType TEXT = new FieldType();
  static final Analyzer ANALYZER = new Analyzer() {
    protected TokenStreamComponents createComponents(String field) {
      var tokenizer = new StandardTokenizer();
      return new TokenStreamComponents(tokenizer, new CJKBigramFilter(new LowerCaseFilter(tokenizer), CJKBigramFilter.HAN, true));
    }
  };

  static List<Field> parse(String line) throws IOException {
    var fields = new ArrayList<Field>();
    try (var parser = JSON.createParser(line)) {
      parser.nextToken();
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        var name = parser.currentName();
        parser.nextToken();
        var isText = name.equals("text") || name.equals("title");
        fields.add(isText ? new Field(name, parser.getText(), TEXT) : new StoredField(name, parser.getText()));
      }
    }
    return fields;
  }

  public static void main(String[] paths) throws Exception {
    TEXT.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
    TEXT.setStored(true);
    long start = System.nanoTime();
    InputStream bytes = new FileInputStream(paths[0]);
    if (paths[0].endsWith(".gz")) bytes = new GZIPInputStream(bytes, 1 << 16);
    var lines = new BufferedReader(new InputStreamReader(bytes, StandardCharsets.UTF_8), 1 << 16);
    var directory = new MMapDirectory(Path.of(paths[1]));
    var config = new IndexWriterConfig(ANALYZER).setRAMBufferSizeMB(1024).setUseCompoundFile(false);
    try (var writer = new IndexWriter(directory, config); var pool = Executors.newCachedThreadPool()) {
      Callable<Void> work = () -> {
        for (String line; (line = lines.readLine()) != null; ) writer.addDocument(parse(line));
        return null;
      };
      for (var result : pool.invokeAll(Collections.nCopies(Runtime.getRuntime().availableProcessors(), work))) result.get();
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    long size = 0;
    for (var name : directory.listAll()) size += directory.fileLength(name);
    System.out.println(List.of(seconds, size));
  }
}
