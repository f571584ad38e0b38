# yaml-language-server: $schema=../../schema/disease.json
name: Parry-Romberg syndrome
synonyms: [progressive hemifacial atrophy, progressive facial hemiatrophy, Romberg disease]
mondo: MONDO:0007710
icd10cm: [G51.8]
expected: 0.0000004
ages: {"<15": 1.8, 15-44: 1.7, 45-64: 0.35, 65+: 0.08}
usual_ages: {from: 5, to: 52}
sexes: {male: 1, female: 2.3}
urgency: routine
course: chronic
causes:
  morphea: 0.3
findings:
  ana-positive: 0.2
  course-days: 0.01
  course-months: 0.97
  course-weeks: 0.02
  dermal-sclerosis: 0.2
  enophthalmos: 0.48
  facial-asymmetry: 0.95
  facial-pain: 0.17
  gradual-onset: 0.55
  headache: 0.3
  hemispheric-atrophy: 0.12
  hyperpigmented-patches: 0.42
  intracranial-calcifications: 0.12
  lateral-eyebrow-loss: 0.15
  malocclusion: 0.27
  muscle-atrophy: 0.48
  patchy-hair-loss: 0.25
  progressive-course: 0.78
  ptosis: 0.08
  retained-baby-teeth: 0.1
  sclerotic-plaque: 0.32
  seizure: 0.2
  skin-induration: 0.2
  small-chin: 0.2
  symptoms-since-childhood: 0.48
  thin-skin: 0.32
  uveitis: 0.06
  white-matter-abnormality: 0.27
