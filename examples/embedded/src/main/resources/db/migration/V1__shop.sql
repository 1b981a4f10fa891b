CREATE TABLE application (order_no varchar(200) PRIMARY KEY, status varchar(40) NOT NULL);
