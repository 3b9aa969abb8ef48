sources:
  - name: computed
    tables:
      - {name: topics, description: The topics in the settings.}
      - {name: anchor_speeches, description: The speeches at the ends of each generated axis.}
      - {name: topic_sentences, description: "Sentences that hold a keyword, by speech text."}
      - {name: sentence_types, description: "Each sentence's type, by model and text hash."}
      - {name: positions, description: Each person's position by each method.}
      - name: position_periods
        description: The same from each period's words.
      - name: position_sentences
        description: The sentences that pull each position furthest.
      - {name: position_map, description: UMAP coordinates of people and anchors.}
      - {name: position_themes, description: BERTopic themes of each third of an axis.}

models:
  - name: int_keyword_hits
    description: The topic keywords in every version of a speech. Each batch is searched once.
