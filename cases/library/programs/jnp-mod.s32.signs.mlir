// input x: whole -9 9
// input y: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<29xi32>, %arg1: tensor<29xi32>) -> (tensor<29xi32> {jax.result_info = "result[0]"}, tensor<29xi32> {jax.result_info = "result[1]"}) {
    %c = stablehlo.constant dense<2> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<29xi32>
    %1 = stablehlo.multiply %0, %arg1 : tensor<29xi32>
    %c_0 = stablehlo.constant dense<1> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<29xi32>
    %3 = stablehlo.add %1, %2 : tensor<29xi32>
    %4 = call @remainder(%arg0, %3) : (tensor<29xi32>, tensor<29xi32>) -> tensor<29xi32>
    %c_1 = stablehlo.constant dense<2> : tensor<i32>
    %5 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<29xi32>
    %6 = stablehlo.multiply %5, %arg1 : tensor<29xi32>
    %c_2 = stablehlo.constant dense<1> : tensor<i32>
    %7 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<29xi32>
    %8 = stablehlo.add %6, %7 : tensor<29xi32>
    %9 = call @fmod(%arg0, %8) : (tensor<29xi32>, tensor<29xi32>) -> tensor<29xi32>
    return %4, %9 : tensor<29xi32>, tensor<29xi32>
  }
  func.func private @remainder(%arg0: tensor<29xi32>, %arg1: tensor<29xi32>) -> tensor<29xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<29xi32>
    %1 = stablehlo.compare EQ, %arg1, %0, SIGNED : (tensor<29xi32>, tensor<29xi32>) -> tensor<29xi1>
    %c_0 = stablehlo.constant dense<1> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<29xi32>
    %3 = call @_where(%1, %2, %arg1) : (tensor<29xi1>, tensor<29xi32>, tensor<29xi32>) -> tensor<29xi32>
    %4 = stablehlo.remainder %arg0, %3 : tensor<29xi32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %5 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<29xi32>
    %6 = stablehlo.compare NE, %4, %5, SIGNED : (tensor<29xi32>, tensor<29xi32>) -> tensor<29xi1>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %7 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<29xi32>
    %8 = stablehlo.compare LT, %4, %7, SIGNED : (tensor<29xi32>, tensor<29xi32>) -> tensor<29xi1>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %9 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<29xi32>
    %10 = stablehlo.compare LT, %3, %9, SIGNED : (tensor<29xi32>, tensor<29xi32>) -> tensor<29xi1>
    %11 = stablehlo.compare NE, %8, %10, UNSIGNED : (tensor<29xi1>, tensor<29xi1>) -> tensor<29xi1>
    %12 = stablehlo.and %11, %6 : tensor<29xi1>
    %13 = stablehlo.add %4, %3 : tensor<29xi32>
    %14 = stablehlo.select %12, %13, %4 : tensor<29xi1>, tensor<29xi32>
    return %14 : tensor<29xi32>
  }
  func.func private @_where(%arg0: tensor<29xi1>, %arg1: tensor<29xi32>, %arg2: tensor<29xi32>) -> tensor<29xi32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<29xi1>, tensor<29xi32>
    return %0 : tensor<29xi32>
  }
  func.func private @fmod(%arg0: tensor<29xi32>, %arg1: tensor<29xi32>) -> tensor<29xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<29xi32>
    %1 = stablehlo.compare EQ, %arg1, %0, SIGNED : (tensor<29xi32>, tensor<29xi32>) -> tensor<29xi1>
    %c_0 = stablehlo.constant dense<1> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<29xi32>
    %3 = call @_where(%1, %2, %arg1) : (tensor<29xi1>, tensor<29xi32>, tensor<29xi32>) -> tensor<29xi32>
    %4 = stablehlo.remainder %arg0, %3 : tensor<29xi32>
    return %4 : tensor<29xi32>
  }
}
