# yaml-language-server: $schema=../../schema/disease.json
name: Cutaneous mastocytosis
synonyms: [urticaria pigmentosa, mastocytoma, maculopapular cutaneous mastocytosis]
mondo: MONDO:0019023
icd10cm: [D47.01]
expected: 0.000003
ages: {"<15": 4.5, 15-44: 0.5, 45-64: 0.3, 65+: 0.1}
usual_ages: {from: 0.1, to: 40}
urgency: routine
course: chronic
findings:
  abdominal-pain: 0.1
  arm-rash: 0.4
  bullae: 0.2
  course-months: 0.9
  course-weeks: 0.09
  darier-sign: 0.88
  dermographism: 0.35
  diarrhea: 0.1
  flushing: 0.28
  generalized-rash: 0.3
  gradual-onset: 0.45
  headache: 0.05
  high-tryptase: 0.2
  hyperpigmented-patches: 0.82
  itchy-rash: 0.62
  kit-mutation: 0.42
  leg-rash: 0.45
  maculopapular-rash: 0.55
  mast-cell-aggregates: 0.85
  onset-at-birth: 0.18
  papules: 0.45
  pigmented-lesion: 0.3
  provoked-flushing: 0.12
  pruritus: 0.65
  skin-erythema: 0.25
  skin-nodule: 0.18
  skin-plaques: 0.28
  symptoms-since-childhood: 0.35
  telangiectasias: 0.05
  tissue-eosinophilia: 0.3
  truncal-rash: 0.78
  urticaria: 0.45
  vesicular-rash: 0.12
