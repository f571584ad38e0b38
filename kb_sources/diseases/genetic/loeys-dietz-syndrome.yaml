# yaml-language-server: $schema=../../schema/disease.json
name: Loeys-Dietz syndrome
synonyms: [Loeys-Dietz aortic aneurysm syndrome, aneurysm-osteoarthritis syndrome, TGFBR-related aortopathy]
mondo: MONDO:0018954
icd10cm: [Q87.89]
expected: 0.0000005
ages: {"<15": 1.6, 15-44: 1.6, 45-64: 0.6, 65+: 0.12}
usual_ages: {from: 1, to: 60}
urgency: urgent
course: chronic
causes:
  aortic-dissection: 0.3
  thoracic-aortic-aneurysm: 0.7
risks:
  family-aneurysm: 18
  family-sudden-death: 8
findings:
  aortic-intimal-flap: 0.3
  arachnodactyly: 0.48
  arterial-aneurysm: 0.48
  arterial-tortuosity: 0.65
  blue-sclerae: 0.2
  bruising: 0.2
  cerebral-aneurysm: 0.13
  chest-pain: 0.27
  chest-wall-deformity: 0.45
  cleft-palate: 0.55
  clubfoot: 0.22
  course-days: 0.1
  course-hours: 0.2
  course-months: 0.62
  course-weeks: 0.08
  dilated-aortic-root: 0.82
  dysmorphic-features: 0.32
  echo-aortic-regurgitation: 0.35
  echo-mitral-prolapse: 0.17
  flat-feet: 0.22
  fused-skull-suture: 0.07
  germline-variant: 0.9
  high-arched-palate: 0.38
  hypertelorism: 0.52
  joint-hypermobility: 0.52
  marfanoid-habitus: 0.32
  scoliosis: 0.42
  small-chin: 0.25
  thin-skin: 0.32
  thoracic-aortic-dilation: 0.55
  stretch-marks: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cardiac-arrest: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
