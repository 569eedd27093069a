// input x: distinct
// input i: whole -5 4
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<7x5xi64>, %arg1: tensor<7x3xi32>) -> (tensor<7x3xi64> {jax.result_info = "result"}) {
    %0 = call @take_along_axis(%arg0, %arg1) : (tensor<7x5xi64>, tensor<7x3xi32>) -> tensor<7x3xi64>
    return %0 : tensor<7x3xi64>
  }
  func.func private @take_along_axis(%arg0: tensor<7x5xi64>, %arg1: tensor<7x3xi32>) -> tensor<7x3xi64> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<7x3xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<7x3xi32>, tensor<7x3xi32>) -> tensor<7x3xi1>
    %c_0 = stablehlo.constant dense<5> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<7x3xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<7x3xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<7x3xi1>, tensor<7x3xi32>
    %5 = stablehlo.reshape %4 : (tensor<7x3xi32>) -> tensor<7x3x1xi32>
    %c_1 = stablehlo.constant dense<4> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<7x3x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<7x3x1xi32>, tensor<7x3x1xi32>) -> tensor<7x3x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_1, dims = [2] : (tensor<1xi32>) -> tensor<1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<7x3x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<7x3x1xi32>, tensor<7x3x1xi32>) -> tensor<7x3x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<7x3x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %12 = stablehlo.reduce(%11 init: %c_3) applies stablehlo.and across dimensions = [2] : (tensor<7x3x1xi1>, tensor<i1>) -> tensor<7x3xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1>}> : (tensor<7x5xi64>, tensor<7x3x1xi32>) -> tensor<7x3xi64>
    %c_4 = stablehlo.constant dense<-9223372036854775808> : tensor<i64>
    %14 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i64>) -> tensor<7x3xi64>
    %15 = stablehlo.select %12, %13, %14 : tensor<7x3xi1>, tensor<7x3xi64>
    return %15 : tensor<7x3xi64>
  }
}
