# yaml-language-server: $schema=../../schema/disease.json
name: Cleidocranial dysplasia
synonyms: [cleidocranial dysostosis, Marie-Sainton disease, RUNX2-related cleidocranial dysplasia]
mondo: MONDO:0007340
icd10cm: [Q74.0]
expected: 0.0000004
ages: {"<15": 2.5, 15-44: 1.5, 45-64: 0.2, 65+: 0.05}
usual_ages: {from: 0.5, to: 45}
urgency: routine
course: chronic
risks:
  family-similar-illness: 15
  family-skeletal-disorder: 15
findings:
  abnormal-skull-shape: 0.42
  chest-wall-deformity: 0.38
  course-days: 0.01
  course-hours: 0.01
  course-months: 0.97
  course-weeks: 0.01
  dysmorphic-features: 0.48
  extra-teeth: 0.78
  flat-facial-profile: 0.38
  flat-nasal-bridge: 0.48
  frontal-bossing: 0.72
  germline-variant: 0.42
  hearing-loss: 0.1
  high-arched-palate: 0.42
  hypertelorism: 0.48
  hypoplastic-clavicles: 0.93
  joint-hypermobility: 0.22
  knock-knees: 0.13
  large-fontanelle: 0.72
  low-bone-density: 0.1
  malocclusion: 0.48
  prognathism: 0.3
  retained-baby-teeth: 0.78
  scoliosis: 0.17
  short-fingers: 0.25
  short-stature: 0.65
  symptoms-since-childhood: 0.48
  unerupted-tooth: 0.75
  wormian-bones: 0.58
  small-chin: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tooth-cavity: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  macrocephaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
