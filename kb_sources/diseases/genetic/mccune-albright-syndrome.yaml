# yaml-language-server: $schema=../../schema/disease.json
name: McCune-Albright syndrome
synonyms: [McCune-Albright disease, polyostotic fibrous dysplasia with endocrinopathy, Albright syndrome]
mondo: MONDO:0018919
icd10cm: [Q78.1]
prior: 0.000001
ages: {"<15": 6, 15-44: 0.8, 45-64: 0.1, 65+: 0.03}
sexes: {male: 1, female: 2.5}
urgency: routine
course: chronic
causes:
  fibrous-dysplasia: 0.88
findings:
  course-months: 0.94
  ground-glass-bone: 0.85
  bone-scan-uptake: 0.8
  cafe-au-lait-spots: 0.78
  fibro-osseous-histology: 0.78
  gnas-mutation: 0.75
  high-alkaline-phosphatase: 0.68
  expansile-bone-lesion: 0.65
  early-puberty: 0.65
  advanced-bone-age: 0.5
  high-estradiol: 0.48
  low-gonadotropins: 0.48
  bone-pain: 0.48
  abnormal-vaginal-bleeding: 0.45
  simple-ovarian-cyst: 0.45
  pathologic-fracture: 0.42
  rapid-growth: 0.35
  bone-bowing: 0.35
  gait-disturbance: 0.35
  facial-swelling: 0.35
  scoliosis: 0.27
  low-tsh: 0.27
  leg-length-difference: 0.25
  hypophosphatemia: 0.25
  high-thyroid-hormone: 0.22
  high-igf-1: 0.18
  vision-loss: 0.08
  course-weeks: 0.06
