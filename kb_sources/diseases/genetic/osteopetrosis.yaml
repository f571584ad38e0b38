# yaml-language-server: $schema=../../schema/disease.json
name: Osteopetrosis
synonyms: [marble bone disease, Albers-Schonberg disease, malignant infantile osteopetrosis]
mondo: MONDO:0017198
icd10cm: [Q78.2]
prior: 0.000001
ages: {"<15": 4, 15-44: 0.8, 45-64: 0.4, 65+: 0.15}
urgency: routine
course: chronic
risks:
  consanguinity: 18
  family-skeletal-disorder: 60
findings:
  diffuse-osteosclerosis: 0.95
  course-months: 0.85
  osteopetrosis-mutation: 0.78
  fragility-fracture: 0.55
  anemia: 0.55
  splenomegaly: 0.42
  short-stature: 0.42
  erlenmeyer-deformity: 0.4
  hepatomegaly: 0.38
  bone-pain: 0.35
  thrombocytopenia: 0.35
  pallor: 0.35
  dense-metaphyseal-bands: 0.32
  macrocephaly: 0.32
  frontal-bossing: 0.32
  vision-loss: 0.32
  failure-to-thrive: 0.3
  optic-disc-pallor: 0.3
  unerupted-tooth: 0.27
  recurrent-infections: 0.27
  hypocalcemia: 0.25
  leukoerythroblastosis: 0.22
  hearing-loss: 0.22
  developmental-delay: 0.22
  incidental-presentation: 0.2
  nystagmus: 0.17
  exposed-jaw-bone: 0.12
  facial-weakness: 0.1
  course-weeks: 0.07
  course-hours: 0.04
  course-days: 0.04
