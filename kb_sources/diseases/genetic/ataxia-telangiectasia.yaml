# yaml-language-server: $schema=../../schema/disease.json
name: Ataxia-telangiectasia
synonyms: [Louis-Bar syndrome, ataxia telangiectasia syndrome, ATM deficiency]
mondo: MONDO:0008840
icd10cm: [G11.3]
prior: 0.000001
ages: {"<15": 8, 15-44: 0.5, 45-64: 0.03, 65+: 0.01}
urgency: routine
course: chronic
risks:
  consanguinity: 25
  family-similar-illness: 6
findings:
  course-months: 0.95
  ataxia: 0.95
  atm-mutation: 0.95
  high-afp: 0.93
  gait-disturbance: 0.9
  conjunctival-telangiectasia: 0.78
  progressive-course: 0.78
  dysarthria: 0.72
  abnormal-saccades: 0.68
  cerebellar-atrophy: 0.68
  truncal-ataxia: 0.62
  recurrent-respiratory-infections: 0.62
  low-iga: 0.62
  chromosomal-breakage: 0.55
  lymphopenia: 0.52
  recurrent-falls: 0.48
  hyporeflexia: 0.48
  growth-delay: 0.48
  telangiectasias: 0.45
  intention-tremor: 0.4
  chorea: 0.38
  nystagmus: 0.35
  drooling: 0.35
  dystonia: 0.35
  motor-delay: 0.35
  low-igg: 0.35
  cafe-au-lait-spots: 0.22
  bronchial-dilation: 0.2
