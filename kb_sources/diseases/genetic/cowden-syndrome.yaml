# yaml-language-server: $schema=../../schema/disease.json
name: Cowden syndrome
synonyms: [PTEN hamartoma tumor syndrome, Cowden disease, multiple hamartoma syndrome]
mondo: MONDO:0016063
icd10cm: [Q85.81]
expected: 0.0000007
ages: {"<15": 0.7, 15-44: 1.6, 45-64: 1.1, 65+: 0.3}
usual_ages: {from: 13, to: 60}
sexes: {male: 1, female: 1.6}
urgency: routine
course: chronic
risks:
  family-cancer: 3
  known-breast-cancer: 8
findings:
  ataxia: 0.06
  breast-carcinoma-histology: 0.15
  breast-lump: 0.4
  colonic-polyps: 0.7
  course-days: 0.02
  course-months: 0.9
  course-weeks: 0.08
  developmental-delay: 0.15
  esophageal-white-plaques: 0.3
  facial-rash: 0.5
  family-breast-ovarian-cancer: 0.25
  family-similar-illness: 0.4
  flesh-colored-papules: 0.8
  hamartomatous-polyps: 0.7
  intellectual-disability: 0.12
  lumpy-breasts: 0.25
  macrocephaly: 0.8
  multinodular-goiter: 0.55
  oral-mass: 0.55
  palmoplantar-keratoderma: 0.4
  papillary-cytology: 0.08
  posterior-fossa-mass: 0.15
  pten-mutation: 0.88
  skin-tags: 0.2
  soft-subcutaneous-lump: 0.3
  thyroid-nodule: 0.55
  verrucous-lesion: 0.4
  papules: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  facial-angiofibromas: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  macroglossia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cataract: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  failure-to-thrive: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gynecomastia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hearing-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-arched-palate: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  kyphosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  scoliosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  short-fingers: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
