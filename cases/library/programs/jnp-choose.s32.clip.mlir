// input i: whole -1 8
// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5xi32>, %arg1: tensor<7x5xi32>) -> (tensor<5xi32> {jax.result_info = "result"}) {
    %0 = stablehlo.slice %arg1 [0:1, 0:5] : (tensor<7x5xi32>) -> tensor<1x5xi32>
    %1 = stablehlo.reshape %0 : (tensor<1x5xi32>) -> tensor<5xi32>
    %2 = stablehlo.slice %arg1 [1:2, 0:5] : (tensor<7x5xi32>) -> tensor<1x5xi32>
    %3 = stablehlo.reshape %2 : (tensor<1x5xi32>) -> tensor<5xi32>
    %4 = stablehlo.slice %arg1 [2:3, 0:5] : (tensor<7x5xi32>) -> tensor<1x5xi32>
    %5 = stablehlo.reshape %4 : (tensor<1x5xi32>) -> tensor<5xi32>
    %6 = stablehlo.slice %arg1 [3:4, 0:5] : (tensor<7x5xi32>) -> tensor<1x5xi32>
    %7 = stablehlo.reshape %6 : (tensor<1x5xi32>) -> tensor<5xi32>
    %8 = stablehlo.slice %arg1 [4:5, 0:5] : (tensor<7x5xi32>) -> tensor<1x5xi32>
    %9 = stablehlo.reshape %8 : (tensor<1x5xi32>) -> tensor<5xi32>
    %10 = stablehlo.slice %arg1 [5:6, 0:5] : (tensor<7x5xi32>) -> tensor<1x5xi32>
    %11 = stablehlo.reshape %10 : (tensor<1x5xi32>) -> tensor<5xi32>
    %12 = stablehlo.slice %arg1 [6:7, 0:5] : (tensor<7x5xi32>) -> tensor<1x5xi32>
    %13 = stablehlo.reshape %12 : (tensor<1x5xi32>) -> tensor<5xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<6> : tensor<i32>
    %14 = call @clip(%arg0, %c, %c_0) : (tensor<5xi32>, tensor<i32>, tensor<i32>) -> tensor<5xi32>
    %15 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<5xi32>) -> tensor<1x5xi32>
    %16 = stablehlo.broadcast_in_dim %3, dims = [1] : (tensor<5xi32>) -> tensor<1x5xi32>
    %17 = stablehlo.broadcast_in_dim %5, dims = [1] : (tensor<5xi32>) -> tensor<1x5xi32>
    %18 = stablehlo.broadcast_in_dim %7, dims = [1] : (tensor<5xi32>) -> tensor<1x5xi32>
    %19 = stablehlo.broadcast_in_dim %9, dims = [1] : (tensor<5xi32>) -> tensor<1x5xi32>
    %20 = stablehlo.broadcast_in_dim %11, dims = [1] : (tensor<5xi32>) -> tensor<1x5xi32>
    %21 = stablehlo.broadcast_in_dim %13, dims = [1] : (tensor<5xi32>) -> tensor<1x5xi32>
    %22 = stablehlo.concatenate %15, %16, %17, %18, %19, %20, %21, dim = 0 : (tensor<1x5xi32>, tensor<1x5xi32>, tensor<1x5xi32>, tensor<1x5xi32>, tensor<1x5xi32>, tensor<1x5xi32>, tensor<1x5xi32>) -> tensor<7x5xi32>
    %23 = stablehlo.iota dim = 0 : tensor<5xi32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %24 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %25 = stablehlo.compare LT, %14, %24, SIGNED : (tensor<5xi32>, tensor<5xi32>) -> tensor<5xi1>
    %c_2 = stablehlo.constant dense<7> : tensor<i32>
    %26 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %27 = stablehlo.add %14, %26 : tensor<5xi32>
    %28 = stablehlo.select %25, %27, %14 : tensor<5xi1>, tensor<5xi32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %29 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %30 = stablehlo.compare LT, %23, %29, SIGNED : (tensor<5xi32>, tensor<5xi32>) -> tensor<5xi1>
    %c_4 = stablehlo.constant dense<5> : tensor<i32>
    %31 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %32 = stablehlo.add %23, %31 : tensor<5xi32>
    %33 = stablehlo.select %30, %32, %23 : tensor<5xi1>, tensor<5xi32>
    %34 = stablehlo.broadcast_in_dim %28, dims = [0] : (tensor<5xi32>) -> tensor<5x1xi32>
    %35 = stablehlo.broadcast_in_dim %33, dims = [0] : (tensor<5xi32>) -> tensor<5x1xi32>
    %36 = stablehlo.concatenate %34, %35, dim = 1 : (tensor<5x1xi32>, tensor<5x1xi32>) -> tensor<5x2xi32>
    %37 = "stablehlo.gather"(%22, %36) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1>}> : (tensor<7x5xi32>, tensor<5x2xi32>) -> tensor<5xi32>
    return %37 : tensor<5xi32>
  }
  func.func private @clip(%arg0: tensor<5xi32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<5xi32> {
    %0 = stablehlo.convert %arg1 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %2 = stablehlo.maximum %1, %arg0 : tensor<5xi32>
    %3 = stablehlo.convert %arg2 : tensor<i32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %5 = stablehlo.minimum %4, %2 : tensor<5xi32>
    return %5 : tensor<5xi32>
  }
}
