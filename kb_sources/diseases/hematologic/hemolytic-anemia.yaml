# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are for patients of none of its subtypes, or whose subtype is not yet known.
name: Hemolytic anemia
synonyms: [haemolytic anaemia, hemolytic anemia of unknown cause]
mondo: MONDO:0003664
icd10cm: [D58.9, D59.9]
expected: 0.000004
ages: {"<15": 1.5, 15-44: 0.81, 45-64: 0.82, 65+: 1.5}
usual_ages: {from: 2, to: 80}
urgency: urgent
course: relapsing
risks:
  new-medication: 2
  recent-respiratory-infection: 2.2
findings:
  abdominal-pain: 0.1
  anemia: 0.85
  anisopoikilocytosis: 0.17
  back-pain: 0.06
  conjunctival-pallor: 0.58
  course-days: 0.31
  course-hours: 0.05
  course-months: 0.36
  course-weeks: 0.28
  dark-urine: 0.33
  dizziness: 0.12
  dyspnea: 0.33
  erythroid-hyperplasia: 0.42
  exercise-intolerance: 0.17
  exertional-dyspnea: 0.33
  fatigue: 0.58
  fever: 0.17
  flow-murmur: 0.12
  gallstones: 0.17
  generalized-weakness: 0.33
  headache: 0.12
  heinz-bodies: 0.03
  hemoglobinuria: 0.12
  hepatomegaly: 0.12
  high-ferritin: 0.2
  high-ldh: 0.72
  high-mchc: 0.1
  high-rdw: 0.42
  jaundice: 0.5
  low-haptoglobin: 0.7
  macrocytosis: 0.2
  malaise: 0.17
  nucleated-red-cells: 0.12
  osmotic-fragility: 0.08
  pallor: 0.58
  palpitations: 0.12
  positive-coombs: 0.15
  recurrent-jaundice: 0.08
  reticulocytosis: 0.75
  schistocytes: 0.1
  severe-anemia: 0.33
  spherocytes: 0.3
  splenomegaly: 0.35
  tachycardia: 0.33
  unconjugated-hyperbilirubinemia: 0.66
  urobilinogen-high: 0.42
