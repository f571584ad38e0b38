# yaml-language-server: $schema=../../schema/disease.json
name: Hookworm infection
synonyms:
  - ancylostomiasis
  - necatoriasis
  - hookworm disease
  - Necator americanus infection
  - Ancylostoma duodenale infection
mondo: MONDO:0005799
icd10cm: [B76.0, B76.1, B76.8]
expected: 0.0000015
ages: {"<15": 1.3, 15-44: 1.1, 45-64: 1, 65+: 0.9}
usual_ages: {from: 5, to: 66}
urgency: routine
course: chronic
causes:
  iron-deficiency-anemia: 0.65
risks:
  barefoot-walking: 130
  immigrant: 20
  rural-residence: 6
  soil-exposure: 15
  tropical-travel: 50
findings:
  abdominal-pain: 0.48
  anemia: 0.8
  anorexia: 0.25
  bloating: 0.14
  conjunctival-pallor: 0.5
  cough: 0.1
  course-days: 0.07
  course-hours: 0.01
  course-months: 0.65
  course-weeks: 0.27
  diarrhea: 0.22
  dizziness: 0.3
  edema: 0.14
  eosinophilia: 0.62
  epigastric-pain: 0.38
  exertional-dyspnea: 0.38
  failure-to-thrive: 0.06
  fatigue: 0.72
  fecal-occult-blood: 0.58
  flow-murmur: 0.14
  foot-pruritus: 0.14
  gastric-erosions: 0.1
  generalized-weakness: 0.48
  growth-delay: 0.1
  headache: 0.14
  high-ige: 0.42
  high-rdw: 0.4
  hookworm-ova: 0.93
  hypoalbuminemia: 0.3
  hypochromia: 0.62
  koilonychia: 0.08
  leukocytosis: 0.2
  low-ferritin: 0.7
  low-serum-iron: 0.6
  low-transferrin-saturation: 0.55
  malaise: 0.25
  melena: 0.17
  microcytosis: 0.68
  nausea: 0.22
  pallor: 0.62
  palpitations: 0.2
  pica: 0.12
  severe-anemia: 0.32
  stool-parasites: 0.78
  tachycardia: 0.28
  thrombocytosis: 0.2
  vomiting: 0.1
  weight-loss: 0.24
