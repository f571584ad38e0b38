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
  bullae: 0.2
  course-months: 0.9
  darier-sign: 0.88
  dermographism: 0.35
  diarrhea: 0.1
  flushing: 0.28
  high-tryptase: 0.2
  hyperpigmented-patches: 0.82
  itchy-rash: 0.62
  kit-mutation: 0.42
  maculopapular-rash: 0.55
  mast-cell-aggregates: 0.85
  onset-at-birth: 0.18
  skin-nodule: 0.18
  truncal-rash: 0.78
  urticaria: 0.45
