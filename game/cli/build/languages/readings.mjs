// Prints how each of some Japanese words may be said, as JSON.
import kuromoji from "kuromoji";

const NAME = "固有名詞";
const SUFFIX = "接尾";
const READING = 8;

kuromoji.builder({ dicPath: "node_modules/kuromoji/dict" }).build((error, tokenizer) => {
  if (error) throw error;

  // The tokenizer picks one reading, though 金 is both かね and きん.
  function everyReading(word) {
    const ends = tokenizer.getLattice(word).nodes_end_at[word.length] ?? [];
    return ends
      .filter((node) => node.type === "KNOWN" && node.surface_form === word)
      .map((node) => tokenizer.token_info_dictionary.getFeatures(node.name).split(","))
      .filter((features) => features[2] !== NAME && features[2] !== SUFFIX)
      .map((features) => features[READING]);
  }

  function readings(word) {
    const parts = tokenizer.tokenize(word).map((token) => token.reading);
    return [...new Set([...(parts.every(Boolean) ? [parts.join("")] : []), ...everyReading(word)])];
  }

  console.log(JSON.stringify(Object.fromEntries(JSON.parse(process.argv[2]).map((word) => [word, readings(word)]))));
});
