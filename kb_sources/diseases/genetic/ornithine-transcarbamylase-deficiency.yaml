# yaml-language-server: $schema=../../schema/disease.json
name: Ornithine transcarbamylase deficiency
synonyms: [OTC deficiency, ornithine carbamoyltransferase deficiency, urea cycle disorder]
mondo: MONDO:0010703
icd10cm: [E72.4, E72.20]
prior: 0.000002
ages: {"<15": 5, 15-44: 0.8, 45-64: 0.2, 65+: 0.05}
sexes: {male: 1.3, female: 1}
urgency: emergency
course: relapsing
risks:
  family-early-death: 40
  family-affected-males: 100
  newborn: 20
  valproate-use: 8
  postpartum: 4
  recent-infection: 2
  fasting: 4
  corticosteroid-use: 2
findings:
  high-ammonia: 0.95
  high-orotic-acid: 0.88
  otc-mutation: 0.85
  altered-mental-status: 0.85
  lethargy: 0.78
  low-citrulline: 0.75
  vomiting: 0.72
  eeg-slowing: 0.55
  confusion: 0.52
  alkalemia: 0.45
  hypocapnia: 0.45
  high-transaminases: 0.45
  course-hours: 0.42
  course-days: 0.42
  low-urea: 0.42
  nausea: 0.38
  coma: 0.38
  poor-feeding: 0.38
  episodic-course: 0.38
  seizure: 0.35
  tachypnea: 0.35
  anorexia: 0.35
  cerebral-edema: 0.35
  agitation: 0.3
  irritability: 0.3
  prolonged-pt: 0.3
  hypotonia: 0.27
  ataxia: 0.22
  headache: 0.22
  developmental-delay: 0.2
  hepatomegaly: 0.14
  course-months: 0.1
  hypothermia: 0.1
  course-weeks: 0.06
