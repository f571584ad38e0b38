# yaml-language-server: $schema=../../schema/disease.json
name: Tumor-induced osteomalacia
synonyms: [oncogenic osteomalacia, phosphaturic mesenchymal tumor, oncogenic hypophosphatemic osteomalacia]
mondo: MONDO:0018124
icd10cm: [M83.8]
expected: 0.0000007
ages: {"<15": 0.05, 15-44: 1, 45-64: 1.8, 65+: 0.9}
usual_ages: {from: 24, to: 70}
urgency: routine
course: chronic
broader: osteomalacia
findings:
  back-pain: 0.5
  bone-pain: 0.9
  bone-scan-uptake: 0.75
  course-months: 0.98
  course-weeks: 0.02
  deep-soft-tissue-mass: 0.3
  fatigue: 0.4
  fragility-fracture: 0.65
  gait-disturbance: 0.65
  generalized-weakness: 0.18
  height-loss: 0.4
  high-alkaline-phosphatase: 0.9
  high-fgf23: 0.9
  high-pth: 0.3
  hip-pain: 0.4
  hypophosphatemia: 0.95
  looser-zones: 0.4
  low-bone-density: 0.75
  low-vitamin-d: 0.3
  muscle-weakness: 0.75
  nasal-mass: 0.1
  osteoclast-like-giant-cells: 0.3
  progressive-course: 0.65
  proximal-weakness: 0.5
  renal-phosphate-wasting: 0.95
  rib-pain: 0.4
  somatostatin-receptor-uptake: 0.75
  spindle-cells: 0.75
  pathologic-fracture: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bone-bowing: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nephrocalcinosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  growth-delay: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypocalcemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  kyphosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
