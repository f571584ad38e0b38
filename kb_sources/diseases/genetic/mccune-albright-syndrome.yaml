# yaml-language-server: $schema=../../schema/disease.json
name: McCune-Albright syndrome
synonyms: [McCune-Albright disease, polyostotic fibrous dysplasia with endocrinopathy, Albright syndrome]
mondo: MONDO:0018919
icd10cm: [Q78.1]
expected: 0.000001
ages: {"<15": 6, 15-44: 0.8, 45-64: 0.1, 65+: 0.03}
usual_ages: {from: 1, to: 20}
sexes: {male: 1, female: 2.5}
urgency: routine
course: chronic
causes:
  fibrous-dysplasia: 0.88
findings:
  abnormal-skull-shape: 0.25
  abnormal-vaginal-bleeding: 0.45
  acral-enlargement: 0.1
  advanced-bone-age: 0.5
  blaschko-lines: 0.1
  bone-bowing: 0.35
  bone-pain: 0.48
  bone-scan-uptake: 0.8
  breast-swelling: 0.35
  cafe-au-lait-spots: 0.78
  course-months: 0.94
  course-weeks: 0.06
  early-puberty: 0.65
  expansile-bone-lesion: 0.65
  facial-swelling: 0.35
  failed-gh-suppression: 0.15
  fibro-osseous-histology: 0.78
  gait-disturbance: 0.35
  gnas-mutation: 0.75
  goiter: 0.18
  ground-glass-bone: 0.85
  headache: 0.18
  hearing-loss: 0.1
  high-alkaline-phosphatase: 0.68
  high-estradiol: 0.48
  high-igf-1: 0.18
  high-prolactin: 0.15
  high-thyroid-hormone: 0.22
  hip-pain: 0.22
  hypophosphatemia: 0.25
  jaw-swelling: 0.15
  leg-length-difference: 0.25
  leg-pain: 0.3
  limb-deformity: 0.3
  low-gonadotropins: 0.48
  low-tsh: 0.27
  pathologic-fracture: 0.42
  proptosis: 0.12
  rapid-growth: 0.35
  renal-phosphate-wasting: 0.3
  scoliosis: 0.27
  simple-ovarian-cyst: 0.45
  vision-loss: 0.08
  large-testes: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  heartburn: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  irregular-menses: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  malocclusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nasal-congestion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  paresthesia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
