# yaml-language-server: $schema=../../schema/disease.json
name: Klippel-Trenaunay syndrome
synonyms: [KTS, capillary-lymphatic-venous malformation, angio-osteohypertrophy syndrome]
mondo: MONDO:0007864
icd10cm: [Q87.2]
expected: 0.000001
ages: {"<15": 3, 15-44: 1.3, 45-64: 0.3, 65+: 0.1}
usual_ages: {from: 0, to: 40}
urgency: routine
course: chronic
findings:
  anemia: 0.2
  angiokeratomas: 0.15
  bleeding-skin-lesion: 0.15
  cavernous-spaces: 0.4
  compressible-blue-lump: 0.4
  course-days: 0.04
  course-hours: 0.02
  course-months: 0.9
  course-weeks: 0.04
  gait-disturbance: 0.2
  hematochezia: 0.2
  hematuria: 0.1
  high-d-dimer: 0.4
  leg-heaviness: 0.3
  leg-length-difference: 0.55
  leg-pain: 0.55
  limb-overgrowth: 0.85
  nonpitting-edema: 0.2
  onset-at-birth: 0.85
  polydactyly: 0.1
  port-wine-stain: 0.92
  scoliosis: 0.08
  skin-ulcer: 0.1
  stasis-pigmentation: 0.12
  superficial-vein-thrombus: 0.15
  symptoms-since-childhood: 0.55
  unilateral-leg-swelling: 0.55
  varicose-veins: 0.78
  venous-reflux: 0.4
  venous-thrombus-on-imaging: 0.1
  tall-stature: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ascites: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hepatomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hydrops-fetalis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  intellectual-disability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  macrocephaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  microcephaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  prolonged-bleeding-time: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
