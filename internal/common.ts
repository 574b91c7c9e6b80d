// What the main export and the English one share: everything but the dictionary and the defaults.
export { LIMITS } from "../core/limits.ts";
export type {
  Blend,
  CorpusStatistics,
  DocumentStatistics,
  Feedback,
  LatentModel,
  Model,
  Space,
  SparseMatrix,
  TermKind,
  TermStatistics,
  Weigh,
} from "../core/model.ts";
export { type Plugin, PluginError, type Reference } from "../core/plugin.ts";
export { type Factory, type Plugins, Registry } from "../core/registry.ts";
export type { Emit, Segmenter } from "../core/segmenter.ts";
export type { Similarity } from "../core/similarity.ts";
export type { FilteredToken, TokenFilter } from "../core/token_filter.ts";
export type { PipelineOptions, RankingOptions } from "../engine/configuration.ts";
export type { AsJson, Document, Stored, StoredDocument } from "../engine/document.ts";
export type { FeedbackOptions } from "../engine/search/feedback.ts";
export type { FacetCount } from "../engine/metadata.ts";
export type { Filter, FilterRange, FilterTest, FilterValue } from "../engine/search/filter.ts";
export type { Highlight, Snippet, Span } from "../engine/search/highlights.ts";
export type { LoadOptions } from "../engine/store/load.ts";
export type { Pipeline } from "../engine/pipeline.ts";
export { QuerySyntaxError } from "../engine/search/query/parse.ts";
export { IndexFormatError } from "../core/index_format_error.ts";
export type { ByteReader } from "../engine/store/load.ts";
export type { Correction } from "../engine/search/corrections.ts";
export type {
  Hit,
  HitOptions,
  MatchOptions,
  SearchOptions,
  Sort,
  SuggestOptions,
  TermShare,
} from "../engine/search/search_options.ts";
export { bm25, type Bm25Options } from "../models/bm25.ts";
export { boolean } from "../models/boolean.ts";
export { probabilistic, type ProbabilisticOptions } from "../models/probabilistic.ts";
export { vsm, type VsmOptions } from "../models/vsm.ts";
export { whitespace } from "../segmenters/whitespace.ts";
export { cosine } from "../similarity/cosine.ts";
export { dice } from "../similarity/dice.ts";
export { euclidean } from "../similarity/euclidean.ts";
export { innerProduct } from "../similarity/inner_product.ts";
export { jaccard } from "../similarity/jaccard.ts";
export { overlap } from "../similarity/overlap.ts";
export type { TermOptions } from "../text/term_options.ts";
export { fuse, type FusionOptions } from "../engine/search/fusion.ts";
export {
  type Estimate,
  evaluate,
  type EvaluationOptions,
  type Judgments,
  parseJudgments,
  type RetrievalScores,
} from "../mining/evaluate.ts";
export { checkPlugin } from "./testing/check_plugin.ts";
export { hybrid, type HybridOptions } from "../lsa/hybrid.ts";
export { lsa, type LsaOptions } from "../lsa/lsa.ts";
export * from "../svd.ts";
export { type LatentSpace, latentSpace } from "../mining/latent_space.ts";
export { expansionOf, type RelatedOptions, type RelatedWord, relatedWords } from "../mining/related.ts";
export { type SimilarWord, type SimilarWordOptions, similarWords } from "../mining/similar_words/similar_words.ts";
export { type SynonymGroupOptions, synonymGroups } from "../mining/similar_words/synonym_groups.ts";
export { type Concept, type ConceptOptions, concepts, type Pole } from "../mining/concepts.ts";
export { concordance, type ConcordanceLine, type ConcordanceOptions } from "../mining/concordance.ts";
export { type Cooccurrence, type CooccurrenceOptions, cooccurrences } from "../mining/cooccurrences.ts";
export type { By } from "../mining/grouping.ts";
export type { GroupKeyword } from "../mining/marking_words.ts";
export type { MiningOptions } from "../mining/options.ts";
export { STOP_WORDS } from "../mining/stop_words.ts";
export {
  type GroupUsage,
  type Usage,
  type WordCount,
  type WordCountOptions,
  wordCounts,
} from "../mining/word_counts.ts";
export {
  clusterDocuments,
  type ClusterOptions,
  clusterWords,
  type DocumentCluster,
  type WordCluster,
} from "../mining/clusters.ts";
export { type Copy, type DuplicateGroup, type DuplicateOptions, duplicates } from "../mining/duplicates.ts";
export { type Match, match, type MatchedRow, type RowMatchOptions, type RowToMatch } from "../mining/match.ts";
export { type Features, features } from "../mining/features.ts";
export { type GroupKeywords, groupKeywords } from "../mining/group_keywords.ts";
export { type Keyword, type KeywordOptions, keywords } from "../mining/keywords.ts";
export { discoverWords, type DiscoveryOptions, type NewWord } from "../mining/new_words.ts";
export { type Passage, type PassageOptions, passages } from "../io/passages/passages.ts";
export type { PackedMatrix } from "./sparse.ts";
export type { AnyModel, DenseModel, Embeddable } from "../core/dense_model.ts";
export { embeddings, type EmbeddingsOptions } from "../models/embeddings.ts";
export type { Classifier, Prediction } from "../mining/classifier/classifier.ts";
export {
  type Confusion,
  crossValidate,
  type CrossValidation,
  type CrossValidationOptions,
  type LabelScores,
} from "../mining/classifier/cross_validate.ts";
export type { Label } from "../mining/classifier/examples.ts";
export { ClassifierFormatError } from "../mining/classifier/file.ts";
export type { LabelWord } from "../mining/classifier/strongest_words.ts";
export { trainClassifier } from "../mining/classifier/train.ts";
export { clusterSeparation, type Separation } from "../mining/separation.ts";
export type { TopicOptions } from "../mining/topics/topic_model.ts";
export {
  type GroupTopics,
  type Topic,
  type TopicMix,
  topicMixes,
  topics,
  topicsByGroup,
} from "../mining/topics/topics.ts";
