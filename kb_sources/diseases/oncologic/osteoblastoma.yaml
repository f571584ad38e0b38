# yaml-language-server: $schema=../../schema/disease.json
name: Osteoblastoma
synonyms: [giant osteoid osteoma, benign osteoblastoma, aggressive osteoblastoma]
mondo: MONDO:0018936
icd10cm: [D16]
expected: 0.000001
ages: {"<15": 1.2, 15-44: 2, 45-64: 0.2, 65+: 0.05}
usual_ages: {from: 8, to: 42}
sexes: {male: 2.3, female: 1}
urgency: routine
course: chronic
findings:
  back-pain: 0.35
  bone-destruction: 0.2
  bone-marrow-edema: 0.55
  bone-pain: 0.85
  bone-scan-uptake: 0.85
  bony-mass: 0.35
  calcified-mass: 0.55
  circumscribed-mass: 0.35
  course-days: 0.01
  course-months: 0.89
  course-weeks: 0.1
  expansile-bone-lesion: 0.7
  fluid-fluid-levels: 0.12
  gait-disturbance: 0.2
  high-alkaline-phosphatase: 0.12
  jaw-swelling: 0.12
  leg-weakness: 0.12
  limb-swelling: 0.2
  local-tenderness: 0.7
  lytic-bone-lesions: 0.7
  neck-pain: 0.2
  night-pain: 0.35
  nsaid-response: 0.2
  osteoclast-like-giant-cells: 0.55
  osteoid-nidus-histology: 0.9
  paresthesia: 0.12
  radicular-pain: 0.2
  reduced-joint-motion: 0.2
  sclerotic-bone-lesions: 0.35
  scoliosis: 0.2
  spinal-tenderness: 0.25
