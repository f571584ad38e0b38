# yaml-language-server: $schema=../../schema/disease.json
name: Biliary atresia
synonyms: [extrahepatic biliary atresia, congenital bile duct atresia, obliterative cholangiopathy of infancy]
mondo: MONDO:0008867
icd10cm: [Q44.2]
prior: 0.000005
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
sexes: {male: 1, female: 1.3}
urgency: urgent
course: chronic
risks:
  newborn: 25
findings:
  jaundice: 0.95
  conjugated-hyperbilirubinemia: 0.95
  high-ggt: 0.9
  absent-biliary-excretion: 0.9
  prolonged-neonatal-jaundice: 0.88
  high-transaminases: 0.88
  high-bile-acids: 0.85
  pale-stools: 0.82
  high-alkaline-phosphatase: 0.82
  canalicular-cholestasis: 0.78
  dark-urine: 0.72
  hepatomegaly: 0.72
  course-weeks: 0.68
  periportal-fibrosis: 0.58
  high-liver-stiffness: 0.52
  low-vitamin-d: 0.45
  splenomegaly: 0.32
  failure-to-thrive: 0.3
  abdominal-distension: 0.27
  course-months: 0.25
  cirrhosis-on-biopsy: 0.25
  prolonged-pt: 0.18
  ascites: 0.08
  course-days: 0.07
  bruising: 0.06
  situs-inversus: 0.04
