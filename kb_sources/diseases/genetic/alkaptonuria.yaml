# yaml-language-server: $schema=../../schema/disease.json
name: Alkaptonuria
synonyms: [endogenous ochronosis, ochronotic arthropathy, black urine disease, homogentisic acid oxidase deficiency]
mondo: MONDO:0008753
icd10cm: [E70.29]
prior: 0.000001
ages: {"<15": 0.5, 15-44: 0.6, 45-64: 1.8, 65+: 1.2}
urgency: routine
course: chronic
risks:
  consanguinity: 15
  family-similar-illness: 5
findings:
  course-months: 0.95
  high-homogentisic-acid: 0.95
  urine-darkens-on-standing: 0.82
  ochronosis: 0.78
  dark-urine: 0.72
  low-back-pain: 0.72
  disc-degeneration: 0.72
  joint-space-narrowing: 0.62
  back-stiffness: 0.58
  knee-pain: 0.58
  reduced-spinal-mobility: 0.55
  symptoms-since-childhood: 0.5
  hyperpigmentation: 0.48
  joint-stiffness: 0.48
  reduced-joint-motion: 0.48
  soft-tissue-calcification: 0.48
  osteophytes: 0.48
  hip-pain: 0.42
  shoulder-pain: 0.3
  kyphosis: 0.27
  blue-sclerae: 0.25
  echo-aortic-stenosis: 0.2
  systolic-ejection-murmur: 0.18
  urinary-stone-on-imaging: 0.18
  tendon-discontinuity: 0.1
