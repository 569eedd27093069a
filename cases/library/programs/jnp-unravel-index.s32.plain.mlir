// input i: whole -15 14
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<11xi32>) -> (tensor<11xi32> {jax.result_info = "result[0]"}, tensor<11xi32> {jax.result_info = "result[1]"}) {
    %c = stablehlo.constant dense<5> : tensor<i32>
    %0:2 = call @divmod(%arg0, %c) : (tensor<11xi32>, tensor<i32>) -> (tensor<11xi32>, tensor<11xi32>)
    %c_0 = stablehlo.constant dense<3> : tensor<i32>
    %1:2 = call @divmod(%0#0, %c_0) : (tensor<11xi32>, tensor<i32>) -> (tensor<11xi32>, tensor<11xi32>)
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %3 = stablehlo.compare GT, %1#0, %2, SIGNED : (tensor<11xi32>, tensor<11xi32>) -> tensor<11xi1>
    %c_2 = stablehlo.constant dense<-1> : tensor<i32>
    %4 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %5 = stablehlo.compare LT, %1#0, %4, SIGNED : (tensor<11xi32>, tensor<11xi32>) -> tensor<11xi1>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %6 = call @_where_1(%5, %c_3, %1#1) : (tensor<11xi1>, tensor<i32>, tensor<11xi32>) -> tensor<11xi32>
    %c_4 = stablehlo.constant dense<2> : tensor<i32>
    %7 = call @_where_1(%3, %c_4, %6) : (tensor<11xi1>, tensor<i32>, tensor<11xi32>) -> tensor<11xi32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %8 = call @_where_1(%5, %c_5, %0#1) : (tensor<11xi1>, tensor<i32>, tensor<11xi32>) -> tensor<11xi32>
    %c_6 = stablehlo.constant dense<4> : tensor<i32>
    %9 = call @_where_1(%3, %c_6, %8) : (tensor<11xi1>, tensor<i32>, tensor<11xi32>) -> tensor<11xi32>
    return %7, %9 : tensor<11xi32>, tensor<11xi32>
  }
  func.func private @divmod(%arg0: tensor<11xi32>, %arg1: tensor<i32>) -> (tensor<11xi32>, tensor<11xi32>) {
    %0 = stablehlo.convert %arg1 : tensor<i32>
    %1 = call @floor_divide(%arg0, %0) : (tensor<11xi32>, tensor<i32>) -> tensor<11xi32>
    %2 = call @remainder(%arg0, %0) : (tensor<11xi32>, tensor<i32>) -> tensor<11xi32>
    return %1, %2 : tensor<11xi32>, tensor<11xi32>
  }
  func.func private @floor_divide(%arg0: tensor<11xi32>, %arg1: tensor<i32>) -> tensor<11xi32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %1 = stablehlo.divide %arg0, %0 : tensor<11xi32>
    %2 = stablehlo.sign %arg0 : tensor<11xi32>
    %3 = stablehlo.sign %arg1 : tensor<i32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %5 = stablehlo.compare NE, %2, %4, SIGNED : (tensor<11xi32>, tensor<11xi32>) -> tensor<11xi1>
    %6 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %7 = stablehlo.remainder %arg0, %6 : tensor<11xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %8 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %9 = stablehlo.compare NE, %7, %8, SIGNED : (tensor<11xi32>, tensor<11xi32>) -> tensor<11xi1>
    %10 = stablehlo.and %5, %9 : tensor<11xi1>
    %c_0 = stablehlo.constant dense<1> : tensor<i32>
    %11 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %12 = stablehlo.subtract %1, %11 : tensor<11xi32>
    %13 = call @_where(%10, %12, %1) : (tensor<11xi1>, tensor<11xi32>, tensor<11xi32>) -> tensor<11xi32>
    return %13 : tensor<11xi32>
  }
  func.func private @_where(%arg0: tensor<11xi1>, %arg1: tensor<11xi32>, %arg2: tensor<11xi32>) -> tensor<11xi32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<11xi1>, tensor<11xi32>
    return %0 : tensor<11xi32>
  }
  func.func private @remainder(%arg0: tensor<11xi32>, %arg1: tensor<i32>) -> tensor<11xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.compare EQ, %arg1, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_0 = stablehlo.constant dense<1> : tensor<i32>
    %1 = call @_where_0(%0, %c_0, %arg1) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %3 = stablehlo.remainder %arg0, %2 : tensor<11xi32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %4 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %5 = stablehlo.compare NE, %3, %4, SIGNED : (tensor<11xi32>, tensor<11xi32>) -> tensor<11xi1>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %7 = stablehlo.compare LT, %3, %6, SIGNED : (tensor<11xi32>, tensor<11xi32>) -> tensor<11xi1>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %8 = stablehlo.compare LT, %1, %c_3, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %9 = stablehlo.broadcast_in_dim %8, dims = [] : (tensor<i1>) -> tensor<11xi1>
    %10 = stablehlo.compare NE, %7, %9, UNSIGNED : (tensor<11xi1>, tensor<11xi1>) -> tensor<11xi1>
    %11 = stablehlo.and %10, %5 : tensor<11xi1>
    %12 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %13 = stablehlo.add %3, %12 : tensor<11xi32>
    %14 = stablehlo.select %11, %13, %3 : tensor<11xi1>, tensor<11xi32>
    return %14 : tensor<11xi32>
  }
  func.func private @_where_0(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @_where_1(%arg0: tensor<11xi1>, %arg1: tensor<i32>, %arg2: tensor<11xi32>) -> tensor<11xi32> {
    %0 = stablehlo.convert %arg1 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<11xi32>
    %2 = stablehlo.select %arg0, %1, %arg2 : tensor<11xi1>, tensor<11xi32>
    return %2 : tensor<11xi32>
  }
}
