# yaml-language-server: $schema=../../schema/disease.json
name: Congenital syphilis
synonyms: [early congenital syphilis, late congenital syphilis, neonatal syphilis]
mondo: MONDO:0005714
icd10cm: [A50]
expected: 0.000006
ages: {"<15": 1, 15-44: 0.01, 45-64: 0.003, 65+: 0.002}
usual_ages: {from: 0, to: 0.6}
urgency: urgent
course: chronic
broader: syphilis
risks:
  maternal-infection: 80
  poor-prenatal-care: 60
  premature-birth: 4
findings:
  abdominal-distension: 0.28
  acral-desquamation: 0.38
  anemia: 0.55
  bullae: 0.14
  condylomata-lata: 0.06
  congenital-syphilis-signs: 0.14
  conjugated-hyperbilirubinemia: 0.27
  course-days: 0.3
  course-hours: 0.15
  course-months: 0.17
  course-weeks: 0.38
  csf-high-protein: 0.2
  csf-pleocytosis: 0.2
  csf-vdrl: 0.2
  dense-metaphyseal-bands: 0.27
  edema: 0.14
  enamel-defects: 0.06
  failure-to-thrive: 0.27
  fever: 0.22
  frontal-bossing: 0.08
  fussiness: 0.25
  generalized-lymphadenopathy: 0.22
  hepatomegaly: 0.6
  high-crp: 0.52
  high-transaminases: 0.38
  hydrops-fetalis: 0.07
  hypoalbuminemia: 0.25
  jaundice: 0.32
  keratitis: 0.05
  leukocytosis: 0.38
  limb-disuse: 0.17
  low-birth-weight: 0.35
  lytic-bone-lesions: 0.25
  maculopapular-rash: 0.38
  nasal-congestion: 0.24
  newborn: 0.62
  nontreponemal-test: 0.94
  pallor: 0.27
  palm-sole-rash: 0.42
  periosteal-reaction: 0.52
  petechiae: 0.18
  poor-feeding: 0.3
  proteinuria: 0.1
  rash: 0.58
  respiratory-distress: 0.17
  saddle-nose: 0.07
  sensorineural-hearing-loss: 0.04
  skin-fissures: 0.1
  snuffles: 0.35
  splenomegaly: 0.48
  thrombocytopenia: 0.42
  tissue-spirochetes: 0.4
  treponemal-test: 0.95
  extramedullary-hematopoiesis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  purpura: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cataract: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chorioretinitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diarrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fetal-growth-restriction: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-arched-palate: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  prolonged-neonatal-jaundice: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  uveitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
