# yaml-language-server: $schema=../../schema/disease.json
name: Gorlin syndrome
synonyms: [nevoid basal cell carcinoma syndrome, Gorlin-Goltz syndrome, basal cell nevus syndrome]
mondo: MONDO:0007187
icd10cm: [Q87.89]
expected: 0.000001
ages: {"<15": 2, 15-44: 1.6, 45-64: 0.5, 65+: 0.2}
usual_ages: {from: 6, to: 48}
urgency: routine
course: chronic
causes:
  basal-cell-carcinoma: 0.4
  odontogenic-keratocyst: 0.5
findings:
  basaloid-palisading: 0.55
  chest-wall-deformity: 0.25
  cleft-palate: 0.08
  coarse-facial-features: 0.3
  course-days: 0.02
  course-months: 0.88
  course-weeks: 0.1
  cystic-mass: 0.4
  falx-calcification: 0.7
  family-similar-illness: 0.55
  family-skin-cancer: 0.3
  frontal-bossing: 0.45
  hypertelorism: 0.45
  jaw-lucency: 0.8
  jaw-swelling: 0.55
  macrocephaly: 0.55
  many-moles: 0.25
  milia: 0.25
  palmar-pits: 0.7
  parakeratinized-cyst-lining: 0.8
  pearly-papule: 0.45
  posterior-fossa-mass: 0.03
  prognathism: 0.25
  ptch1-mutation: 0.8
  scoliosis: 0.25
  skin-cyst: 0.2
  skin-growth: 0.45
  solid-ovarian-mass: 0.08
  unerupted-tooth: 0.45
  short-fingers: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cataract: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  epicanthal-folds: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  eye-misalignment: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  intellectual-disability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tooth-cavity: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  undescended-testis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
