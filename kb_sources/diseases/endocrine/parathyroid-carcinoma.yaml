# yaml-language-server: $schema=../../schema/disease.json
name: Parathyroid carcinoma
synonyms: [parathyroid cancer, carcinoma of the parathyroid gland, malignant parathyroid tumor]
mondo: MONDO:0012004
icd10cm: [C75.0]
expected: 0.000001
ages: {"<15": 0.02, 15-44: 0.8, 45-64: 1.8, 65+: 1.2}
usual_ages: {from: 26, to: 75}
urgency: urgent
course: chronic
causes:
  nephrolithiasis: 0.2
findings:
  anorexia: 0.17
  bone-pain: 0.45
  carcinoma-histology: 0.65
  confusion: 0.12
  constipation: 0.25
  course-days: 0.09
  course-hours: 0.01
  course-months: 0.65
  course-weeks: 0.25
  distant-metastases: 0.12
  fatigue: 0.55
  fdg-avid-lesion: 0.25
  generalized-weakness: 0.35
  heterogeneous-mass: 0.2
  high-alkaline-phosphatase: 0.65
  high-creatinine: 0.45
  high-mitotic-activity: 0.15
  high-pth: 0.95
  hoarseness: 0.12
  hypercalcemia: 0.95
  hypophosphatemia: 0.55
  infiltrative-mass: 0.2
  local-invasion: 0.55
  low-bone-density: 0.45
  lymphovascular-invasion: 0.65
  lytic-bone-lesions: 0.35
  malaise: 0.19
  nausea: 0.35
  neck-mass: 0.55
  nephrocalcinosis: 0.25
  neuroendocrine-markers: 0.45
  nocturia: 0.19
  nodal-metastases: 0.12
  nuclear-pleomorphism: 0.15
  parathyroid-adenoma: 0.8
  pathologic-fracture: 0.12
  polydipsia: 0.35
  polyuria: 0.35
  restricted-diffusion: 0.12
  severe-hypercalcemia: 0.65
  subperiosteal-resorption: 0.25
  tumor-necrosis: 0.15
  urinary-frequency: 0.16
  urinary-stone-on-imaging: 0.35
  vomiting: 0.16
  weight-loss: 0.25
  hypercalciuria: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dysphagia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chondrocalcinosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  headache: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  recurrent-abdominal-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
