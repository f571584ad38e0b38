# yaml-language-server: $schema=../../schema/disease.json
name: Osteopetrosis
synonyms: [marble bone disease, Albers-Schonberg disease, malignant infantile osteopetrosis]
mondo: MONDO:0017198
icd10cm: [Q78.2]
expected: 0.000001
ages: {"<15": 4, 15-44: 0.8, 45-64: 0.4, 65+: 0.15}
usual_ages: {from: 0.1, to: 50}
urgency: routine
course: chronic
risks:
  consanguinity: 18
  family-skeletal-disorder: 60
findings:
  abdominal-distension: 0.2
  anemia: 0.55
  back-pain: 0.18
  bone-pain: 0.35
  bruising: 0.12
  course-days: 0.04
  course-hours: 0.04
  course-months: 0.85
  course-weeks: 0.07
  dense-metaphyseal-bands: 0.32
  developmental-delay: 0.22
  diffuse-osteosclerosis: 0.95
  dry-tap: 0.2
  enamel-defects: 0.25
  erlenmeyer-deformity: 0.4
  exposed-jaw-bone: 0.12
  extramedullary-hematopoiesis: 0.28
  facial-weakness: 0.1
  failure-to-thrive: 0.3
  fracture-on-imaging: 0.55
  fragility-fracture: 0.55
  frontal-bossing: 0.32
  headache: 0.12
  hearing-loss: 0.22
  hepatomegaly: 0.38
  high-ldh: 0.35
  high-pth: 0.25
  hypocalcemia: 0.25
  incidental-presentation: 0.2
  leukoerythroblastosis: 0.22
  macrocephaly: 0.32
  nasal-congestion: 0.18
  nystagmus: 0.17
  optic-disc-pallor: 0.3
  osteopetrosis-mutation: 0.78
  pallor: 0.35
  pancytopenia: 0.15
  recurrent-infections: 0.27
  seizure: 0.1
  short-stature: 0.42
  splenomegaly: 0.42
  thrombocytopenia: 0.35
  tooth-cavity: 0.25
  unerupted-tooth: 0.27
  ventriculomegaly: 0.12
  vision-loss: 0.32
