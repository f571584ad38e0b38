# yaml-language-server: $schema=../../schema/disease.json
name: Turner syndrome
synonyms: [monosomy X, "45,X syndrome", Ullrich-Turner syndrome, Turner's syndrome, mosaic Turner syndrome]
mondo: MONDO:0019499
icd10cm: [Q96]
prior: 0.000008
ages: {"<15": 3, 15-44: 1.2, 45-64: 0.15, 65+: 0.04}
sex: female
urgency: routine
course: chronic
causes:
  coarctation-of-the-aorta: 0.1
  hashimoto-thyroiditis: 0.25
findings:
  monosomy-x: 0.95
  course-months: 0.94
  short-stature: 0.92
  high-gonadotropins: 0.82
  small-ovaries: 0.75
  growth-delay: 0.72
  low-estradiol: 0.68
  low-amh: 0.68
  absent-puberty: 0.58
  primary-amenorrhea: 0.52
  delayed-bone-age: 0.52
  cubitus-valgus: 0.5
  shield-chest: 0.48
  webbed-neck: 0.42
  high-arched-palate: 0.42
  recurrent-ear-infections: 0.42
  short-fingers: 0.35
  low-set-ears: 0.35
  small-chin: 0.35
  low-bone-density: 0.35
  many-moles: 0.32
  renal-malformation: 0.28
  congenital-lymphedema: 0.27
  hearing-loss: 0.27
  infertility: 0.25
  bicuspid-aortic-valve: 0.25
  learning-difficulty: 0.25
  high-tsh: 0.22
  elevated-blood-pressure: 0.2
  increased-nuchal-translucency: 0.2
  high-transaminases: 0.2
  aortic-narrowing: 0.11
