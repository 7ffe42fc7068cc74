# A fictional person. `harness persona maya` explains each entry.
format: 1
seed: 9001
identity:
  name: Maya Chen
  voice: warm
  home: 236 Alder St
  hometown: Fairhaven
people:
  partner: Sam Petrov
  sister: Lena Nguyen
  brother: Kofi Chen
  mother: Carmen Chen
  father: Joseph Chen
  niece: Ella Chen
  best_friend: Hugo Sato
  manager: Patrick Duarte
  dentist: Dr. Irene Patel
  doctor: Dr. Vera Kowalski
  gift_reminder_days: 3
  colleague_gift_card: 1500
  colleague_gift_design: Confetti
  tradespeople_label: Services
  tradespeople_ringtone: Pebble
  plant_sitter: Best friend
  brunch_group: 2
  family_photo_audience: Relatives
work:
  employer: Northwind Design
  client_city: Austin
  catch_up_time: '16:00'
  catch_up_minutes: 15
  focus_time: 09:30
  focus_color: Pink
  review_time: '11:00'
  review_minutes: 45
  review_room: Aspen Room
  client_label: VIP
  client_ringtone: Harp
  update_reader: 2
  update_copy: 6
  expenses_contact: 3
  cost_code: Atlas
  planning_notebook: Everyday
  planning_reader: 6
  planning_editable: false
  team_channel: '#team-atlas'
  weekly_update_channel: '#progress'
  weekly_update_tag: 1
  slides_reviewer: 6
  spreadsheet_reviewer: 0
  day_off_cover: 0
  day_off_notice_days: 2
  day_off_notice_time: '16:30'
  lunch_status_emoji: Noodles
  lunch_status_minutes: 20
  request_list: Deadlines
  request_priority: Low
routine:
  handyman: Vic Lindgren
  workday_alarm: 06:45
  former_workday_alarm: 07:30
  weekend_alarm: 09:45
  alarm_sound: Harbor Bells
  snooze: 20
  early_start_lead: 75
  timer_sound: Piano
  weekend_grocery_window: '10:00'
  weekday_grocery_window: '18:00'
  sunday_park: Botanic Garden
  cafe_list: Starred
  walk_spot: rose garden
  walk_time: 09:00
  reading_notebook: Projects
  reading_note_color: Sky
  parking_notebook: Personal
  parking_note_color: Peach
  recycling_day: Wednesday
  recycling_reminder: '19:00'
  chore_list: Admin
  errand_reminder: '12:15'
  errand_list: Weekly
  postpone_days: 7
food:
  workday_cafe: Foundry Yard
  workday_drink: Flat White
  coffee_size: Medium
  coffee_milk: Oat milk
  coffee_syrup: Cinnamon
  weekend_cafe: Station Arcade
  weekend_drink: Cappuccino
  weekend_pastry: Apple Tart
  dinner_restaurant: Bangkok Lotus
  dinner_dish: Chicken Pad Thai
  dinner_tip: 600
  lunch_restaurant: Corner Counter
  lunch_dish: Pastrami on Rye
  lunch_tip: 400
  milk: Almond Milk
  bread: Whole Wheat Bread
  eggs: Free-Range Eggs
  produce_range: Farmstand
  photo_filter: Coast
  photo_audience: Everyone
  photo_hashtag: '#homecooking'
dining:
  saturday_restaurant: Casa Marisol
  saturday_seating: Window
  former_lunch_restaurant: Tinto
  lunch_restaurant: Yuzu House
  lunch_time: '13:00'
  lunch_seating: Dining room
  brunch_restaurant: The Larder
  brunch_time: '10:00'
  brunch_seating: Window
transport:
  former_commute: Drive
  commute: Bike
  weekend_mode: Transit
  route_rule: Fastest
  gas_money: 800
  daytime_ride: Saver
  former_night_ride: Comfort
  night_ride: XL
  airport_ride: Standard
  airport_card: Credit
  driver_tip: 15
travel:
  vacation_cards: Debit and Credit
  bank_alerts: Phone call
  work_airline: Cirrova
  work_departure: Evening
  work_fare: Flex
  work_bags: 2
  leisure_flight: Fastest
  leisure_fare: Basic
  leisure_bags: 0
  plane_seat: Window
  plane_section: Front
  work_hotel_chain: Corvane
  work_room: Twin Double
  work_hotel_rate: Breakfast
  leisure_hotel: Lowest price
  leisure_hotel_rate: Flexible
  room_request: Bathtub
  posted_shot: Park
  photo_filter: Rose
  photo_audience: Everyone
  photo_tag: Partner
  train_out_hour: 9
  train_back_hour: 15
  train_class: Standard
  train_ticket: Semi-Flex
  train_seat: Window
  train_coach: Café
shopping:
  substitutions: Cheapest swap
  grocery_handoff: Leave at the door
  coffee: Tidewater Espresso Coffee
  coffee_bags: 1
  coffee_destination: Central Library locker
  parcel_destination: Old Mill Market locker
  shipping_speed: No-rush
  gadget_brand: Kestrel
  gadget_color: Navy
  clothing_size: XL
  gift_wrap: Fabric pouch
money:
  rent: 167500
  rent_account: Everyday Checking
  power_account: Everyday Checking
  savings_goal: Rainy Day
  saving: 35000
  card_plan: Statement balance
  card_account: Joint Checking
  relative_helped: Brother
  family_account: Household Checking
  coffee_top_up: 5000
  coffee_top_up_card: Credit
  gas_funding: Debit
  coworker_audience: Friends
  friend_audience: Public
  partner_power_share: 25
  cash_out_speed: Instant
communication:
  auto_reply_audience: Everyone
  bills_folder: Paperwork
  landlord_folder: Keep
  repairs_copy: Neighbor
  work_trip_check_in: Father
  vacation_check_in: Mother
  call_time: 07:30
  family_reaction: Like
  friends_reaction: Laugh
  comment_emoji: Heart eyes
  late_message_time: 07:30
  kudos_reaction: Clap
entertainment:
  book_club_time: '14:30'
  sleep_playlist: Moonlit Piano
  sleep_timer: 60
  sleep_device: Halo Lamp
  after_work_playlist: Mellow Circuits
  weekend_playlist: Golden Hour
  speaker: Living room speaker
  favorite_artist: Otis Marlowe Trio
  music_quality: Lossless
  playlist_visibility: Public
  jazz_playlist: Good Stuff
  electronic_playlist: Side B
  recipe_collection: Weekend ideas
  travel_collection: Someday soon
  cinema: Regent Northside
  film_format: Recliner
  cinema_row: Row G
  cinema_snack: Salted popcorn
  concert_section: Floor
  current_show: St. Brigid's Ward
  finished_show: Outer Meridian
  series_subtitles: English CC
  foreign_audio: Original
  foreign_subtitles: Spanish
  favorite_genre: Thriller
  movie_quality: 4K
  episode_quality: 480p
  rental_quality: HD
  rental_card: Debit
health:
  dental_practice: Cedar Family Dental
  clinic: Bayview Clinic
  appointment_reminder: 1 week before
  appointment_color: Purple
  class: Spin
  former_class: Boxing
  studio: Ironworks Gym
  class_time: '18:30'
  class_row: Front row
  weekday_route: Canal Loop
  weekend_route: Canal Out-and-Back
  running_shoes: Featherlite
  goal_raise: 15
  pharmacy_branch: Canal Square
  pharmacy_pickup: Drive-thru
  refill_supply: 30
  painkiller: Coated Aspirin
  dose_time: 06:30
