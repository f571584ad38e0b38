# yaml-language-server: $schema=../../schema/disease.json
name: Ataxia-telangiectasia
synonyms: [Louis-Bar syndrome, ataxia telangiectasia syndrome, ATM deficiency]
mondo: MONDO:0008840
icd10cm: [G11.3]
expected: 0.000001
ages: {"<15": 8, 15-44: 0.5, 45-64: 0.03, 65+: 0.01}
usual_ages: {from: 1, to: 9}
urgency: routine
course: chronic
risks:
  consanguinity: 25
  family-similar-illness: 6
findings:
  abnormal-saccades: 0.68
  ataxia: 0.95
  atm-mutation: 0.95
  axonal-neuropathy: 0.35
  bronchial-dilation: 0.2
  cafe-au-lait-spots: 0.22
  cerebellar-atrophy: 0.68
  chorea: 0.38
  chromosomal-breakage: 0.55
  chronic-cough: 0.25
  conjunctival-telangiectasia: 0.78
  course-months: 0.95
  drooling: 0.35
  dysarthria: 0.72
  dysphagia: 0.25
  dystonia: 0.35
  failure-to-thrive: 0.3
  gait-disturbance: 0.9
  growth-delay: 0.48
  hand-clumsiness: 0.35
  high-afp: 0.93
  high-igm: 0.2
  hyporeflexia: 0.48
  hypotonia: 0.35
  intention-tremor: 0.4
  low-iga: 0.62
  low-igg: 0.35
  low-t-cells: 0.45
  lymphoma-histology: 0.06
  lymphopenia: 0.52
  masked-facies: 0.25
  motor-delay: 0.35
  myoclonus: 0.15
  nystagmus: 0.35
  poor-vaccine-response: 0.35
  progressive-course: 0.78
  recurrent-ear-infections: 0.2
  recurrent-falls: 0.48
  recurrent-respiratory-infections: 0.62
  symptoms-since-childhood: 0.7
  telangiectasias: 0.45
  truncal-ataxia: 0.62
  unable-to-walk: 0.25
  wide-based-gait: 0.5
  absent-puberty: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  eye-misalignment: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-transaminases: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-atrophy: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  spasticity: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
